import java.util.Random;
import java.util.Scanner;

public class TrollBridge {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int health = 30, troll = 25, potions = 2, turns = 0;
        boolean ran = false;
        System.out.println("A troll blocks the bridge!");
        while (health > 0 && troll > 0 && !ran) {
            System.out.println("Your health: " + health + " Troll health: " + troll + " Potions: " + potions);
            System.out.println("1) Attack 2) Potion 3) Run");
            System.out.print("Your choice: ");
            switch (in.nextInt()) {
                case 1:
                    if (r.nextInt(4) == 0) {
                        System.out.println("You miss!");
                    } else {
                        int d = r.nextInt(6) + 5;
                        troll -= d;
                        System.out.println("You hit the troll for " + d + " damage!");
                    }
                    break;
                case 2:
                    if (potions == 0) {
                        System.out.println("You have no potions left!");
                        continue;
                    }
                    potions--;
                    health = Math.min(health + 8, 30);
                    System.out.println("You drink a potion.");
                    break;
                case 3:
                    ran = r.nextInt(3) == 0;
                    System.out.println(ran ? "You escape!" : "You fail to get away!");
                    break;
                default:
                    System.out.println("Invalid choice.");
                    continue;
            }
            turns++;
            if (troll > 0 && !ran) {
                int d = r.nextInt(6) + 3;
                health -= d;
                System.out.println("The troll hits you for " + d + " damage!");
            }
        }
        if (troll <= 0) System.out.println("You win!");
        else if (health <= 0) System.out.println("You lose!");
        System.out.println("Turns used: " + turns);
    }
}
