import java.util.*;
public class Goblin {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int hp = 50, gob = 40;
        System.out.println("A wild GOBLIN appears! You hit 6-12, he hits 4-10.");
        while (hp > 0 && gob > 0) {
            int ouch = (int)(Math.random()*7)+4, dmg = (int)(Math.random()*7)+6;
            System.out.println("Your HP: " + hp + "\nGoblin HP: " + gob + "\n1. Attack\n2. Heal\n3. Run");
            int c = s.nextInt();
            if (c == 1) { gob -= dmg; System.out.println("You slash for " + dmg); }
            else if (c == 2) { hp += 10; if (hp > 50) hp = 50; System.out.println("Glug glug"); }
            else break;
            if (gob > 0) { hp -= ouch; System.out.println("Goblin stabs you for " + ouch); }
        }
        System.out.println(gob <= 0 ? "VICTORY" : hp <= 0 ? "YOU DIED" : "You ran away, chicken");
    }
}
