/*
 * Vampire.java
 * Model-written sample
 *
 * Plays the Halloween Vampire Hunt game on a 10 by 10 grid.
 */

import java.util.Scanner;

public class Vampire {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);

        int victimX = myRand(0, 9); // where the victim hides
        int victimY = myRand(0, 9);
        boolean gameOver = false;

        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        int cheat = input.nextInt();
        if (cheat == 1) {
            System.out.println("Victim at " + victimX + " " + victimY);
        }

        int bloodPoints = myRand(5, 10);
        System.out.println("You start with " + bloodPoints + " blood points.");

        while (!gameOver) {
            System.out.println();
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            int x = input.nextInt();
            int y = input.nextInt();

            double distance = findDistance(x, y, victimX, victimY);
            System.out.printf("You are %.2f units from your victim.\n", distance);

            if (x == victimX && y == victimY) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                gameOver = true;
            } else {
                // the hunters take their shot
                int arrow = myRand(0, 2);
                if (arrow == 1) {
                    System.out.println("You were grazed by an arrow, oops.");
                } else if (arrow == 2) {
                    System.out.println("You were hit by an arrow, ouch.");
                }
                bloodPoints = bloodPoints - arrow;

                if (bloodPoints <= 0) {
                    System.out.println("Sorry, you were shot too many times; game over");
                    gameOver = true;
                } else {
                    System.out.println("You have " + bloodPoints + " blood points.");
                }
            }
        }
    }

    /********************************************

    int myRand(int low, int high)

    returns a random integer from low to high (inclusive)

    ********************************************/
    public static int myRand(int low, int high) {
        return (int) (Math.random() * (high - low + 1)) + low;
    }

    /********************************************

    double findDistance(int x1, int y1, int x2, int y2)

    returns the distance between (x1, y1) and (x2, y2)

    ********************************************/
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2));
    }
}
