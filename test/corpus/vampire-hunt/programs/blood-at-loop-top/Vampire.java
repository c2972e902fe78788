/*
 * Project 4 - Vampire Hunt
 * Author: (name)
 */
import java.util.Scanner;

public class Vampire {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int victimX = myRand(0, 9);
        int victimY = myRand(0, 9);

        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        int cheat = input.nextInt();
        if (cheat == 1) {
            System.out.println("Victim at " + victimX + " " + victimY);
        }

        int blood = myRand(5, 10);
        System.out.println("You start with " + blood + " blood points.");
        boolean bitten = false;

        while (blood > 0 && !bitten) {
            System.out.println("You have " + blood + " blood points.");
            System.out.println();
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            int x = input.nextInt();
            int y = input.nextInt();
            System.out.printf("You are %.2f units from your victim.\n", findDistance(x, y, victimX, victimY));

            if (x == victimX && y == victimY) {
                bitten = true;
            } else {
                int arrow = myRand(0, 2);
                if (arrow == 1) {
                    System.out.println("You were grazed by an arrow, oops.");
                } else if (arrow == 2) {
                    System.out.println("You were hit by an arrow, ouch.");
                }
                blood -= arrow;
            }
        }

        if (bitten) {
            System.out.println("You bit your victim! S/he is now a vampire.");
        } else {
            System.out.println("Sorry, you were shot too many times; game over");
        }
    }

    /********************************************
    int myRand(int low, int high)
    returns a random integer from low to high, inclusive
    ********************************************/
    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /********************************************
    double findDistance(int x1, int y1, int x2, int y2)
    returns the distance between two points
    ********************************************/
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2));
    }
}
