import java.util.*;

public class Battle {
    static Random dice = new Random();

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int hp = 30, trollHp = 25, potions = 2, turns = 0;
        System.out.println("A wild troll appears!");
        while (hp > 0 && trollHp > 0) {
            System.out.println("HP: " + hp + ", Troll HP: " + trollHp + ", Potions: " + potions);
            System.out.print("Attack (1), potion (2) or run (3)? ");
            int c = s.nextInt();
            if (c > 3 || c < 1) { System.out.println("Invalid choice, try again."); continue; }
            if (c == 2 && potions == 0) { System.out.println("No potions left."); continue; }
            turns++;
            if (c == 1) {
                if (dice.nextDouble() < 0.75) {
                    int dmg = 5 + dice.nextInt(6);
                    trollHp -= dmg;
                    System.out.println("You strike for " + dmg + " damage.");
                } else System.out.println("You missed.");
            } else if (c == 2) {
                potions--;
                hp += 8;
                if (hp > 30) hp = 30;
                System.out.println("You drank a potion.");
            } else {
                if (dice.nextInt(3) == 2) { System.out.println("You escaped."); break; }
                System.out.println("You failed to escape.");
            }
            int back = 3 + dice.nextInt(6);
            hp -= back;
            System.out.println("The troll strikes for " + back + " damage.");
        }
        if (trollHp <= 0) System.out.println("You won the fight!");
        else if (hp <= 0) System.out.println("You lost the fight!");
        System.out.println("Turns played: " + turns);
    }
}
