// Model-written sample
// Vampire hunt: shows the round and your health before each guess.

import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Vampire {

    /** int myRand(int low, int high) - random integer in [low, high]. */
    static int myRand(int low, int high) {
        return ThreadLocalRandom.current().nextInt(low, high + 1);
    }

    /** double findDistance(int x1, int y1, int x2, int y2) - Euclidean distance of two points. */
    static double findDistance(int x1, int y1, int x2, int y2) {
        int dx = x2 - x1, dy = y2 - y1;
        return Math.sqrt(dx * dx + dy * dy);
    }

    public static void main(String[] args) {
        var stdin = new Scanner(System.in);
        int[] victim = {myRand(0, 9), myRand(0, 9)};

        System.out.println("===== VAMPIRE HUNT =====");
        System.out.print("Cheat mode? [1/0] ");
        if (stdin.nextInt() == 1) {
            System.out.println("[CHEAT] x=" + victim[0] + " y=" + victim[1]);
        }

        int health = myRand(5, 10);
        int round = 0;
        boolean won = false;

        while (health > 0) {
            round++;
            System.out.println("\n--- Round " + round + " | Health: " + health + " ---");
            System.out.print("Guess x y > ");
            int x = stdin.nextInt();
            int y = stdin.nextInt();

            double d = findDistance(x, y, victim[0], victim[1]);
            System.out.printf("Distance: %.3f%n", d);
            if (d < 0.001) {
                won = true;
                break;
            }

            int roll = myRand(0, 2);
            switch (roll) {
                case 0 -> System.out.println("The hunters missed.");
                case 1 -> System.out.println("Grazed! (-1)");
                default -> System.out.println("Direct hit! (-2)");
            }
            health -= roll;
        }

        if (won) {
            System.out.println("\nYOU WIN! Victim bitten in round " + round + " with " + health + " health to spare.");
        } else {
            System.out.println("\nYOU DIED in round " + round + ". The victim was at (" + victim[0] + ", " + victim[1] + ").");
        }
    }
}
