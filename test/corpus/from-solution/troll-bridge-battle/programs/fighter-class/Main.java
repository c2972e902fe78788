import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Fighter me = new Fighter("Player", 30, 5, 10);
        Fighter troll = new Fighter("Troll", 25, 3, 8);
        int potions = 2, turns = 0;
        String result = null;
        while (result == null) {
            System.out.println("Troll HP: " + troll.hp);
            System.out.println("Player HP: " + me.hp);
            System.out.println("Potions: " + potions);
            System.out.println("Enter 1 to attack, 2 to heal, 3 to run.");
            int option = Integer.parseInt(console.nextLine().trim());
            if (option < 1 || option > 3) {
                System.out.println("That is not a valid option.");
            } else if (option == 2 && potions < 1) {
                System.out.println("Player is out of potions.");
            } else {
                turns++;
                if (option == 1) {
                    if (Math.random() >= 0.25) me.strike(troll);
                    else System.out.println("Player misses.");
                } else if (option == 2) {
                    potions--;
                    me.hp = Math.min(30, me.hp + 8);
                    System.out.println("Player drinks a potion.");
                } else if (Math.random() < 1.0 / 3) result = "Player escaped.";
                else System.out.println("Player failed to escape.");
                if (troll.hp == 0) result = "Player won the battle.";
                if (result == null) troll.strike(me);
                if (me.hp == 0) result = "Player lost the battle.";
            }
            System.out.println();
        }
        System.out.println("Game over after " + turns + " turn(s). " + result);
    }
}

class Fighter {
    String name;
    int hp, low, high;

    Fighter(String name, int hp, int low, int high) {
        this.name = name; this.hp = hp; this.low = low; this.high = high;
    }

    void strike(Fighter other) {
        int dmg = low + (int) (Math.random() * (high - low + 1));
        other.hp = Math.max(0, other.hp - dmg);
        System.out.printf("%s attacks %s for %d points. %s has %d left.%n", name, other.name, dmg, other.name, other.hp);
    }
}
