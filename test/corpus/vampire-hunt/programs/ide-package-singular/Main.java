package project4;

import java.util.Scanner;

/**
 * Halloween vampire hunt game.
 *
 * Model-written sample
 */
public class Main {

    private static final int LAST_SQUARE = 9;
    private static final int MIN_BLOOD = 5;
    private static final int MAX_BLOOD = 10;

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        final int targetX = myRand(0, LAST_SQUARE);
        final int targetY = myRand(0, LAST_SQUARE);

        System.out.println("Welcome to the vampire hunt game!\n");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no) ");
        boolean cheating = in.nextInt() == 1;
        if (cheating) {
            System.out.printf("Victim is at %d %d%n", targetX, targetY);
        }

        int blood = myRand(MIN_BLOOD, MAX_BLOOD);
        System.out.printf("You start with %d blood points.%n%n", blood);

        for (;;) {
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            int x = in.nextInt(), y = in.nextInt();
            System.out.printf("You are %.2f units away from your victim.%n",
                    findDistance(x, y, targetX, targetY));

            if (x == targetX && y == targetY) {
                System.out.println("You bit your victim! They are now a vampire.");
                return;
            }

            int damage = myRand(0, 2);
            blood -= damage;
            if (damage > 0) {
                System.out.println(damage == 1 ? "You were grazed by an arrow, oops."
                        : "You were hit by an arrow, ouch.");
            }
            if (blood <= 0) {
                System.out.println("Sorry, you were shot too many times. Game over.");
                return;
            }
            System.out.printf("You have %d blood point%s.%n%n", blood, blood == 1 ? "" : "s");
        }
    }

    /**
     * int myRand(int low, int high)
     * Chooses an integer at random.
     *
     * @param low smallest result
     * @param high largest result
     * @return the chosen integer
     */
    private static int myRand(int low, int high) {
        return low + (int) ((high - low + 1) * Math.random());
    }

    /**
     * double findDistance(int x1, int y1, int x2, int y2)
     * Measures from the first point to the second.
     *
     * @return the straight line distance
     */
    private static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.hypot(x1 - x2, y1 - y2);
    }
}
