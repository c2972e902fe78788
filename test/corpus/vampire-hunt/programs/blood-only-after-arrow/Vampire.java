// Vampire.java
// Author: (name)
// halloween game where you look for a victim in a cave
import java.util.Scanner;

public class Vampire {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int xVictim, yVictim, xGuess, yGuess, bloodPoints, shot;
        double dist;

        xVictim = myRand(0, 9);
        yVictim = myRand(0, 9);
        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (scan.nextInt() == 1)
            System.out.println("Victim at " + xVictim + " " + yVictim);
        bloodPoints = myRand(5, 10);
        System.out.println("You start with " + bloodPoints + " blood points.");

        do {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            xGuess = scan.nextInt();
            yGuess = scan.nextInt();
            dist = findDistance(xGuess, yGuess, xVictim, yVictim);
            System.out.printf("You are %4.2f units from your victim.\n", dist);
            if (dist > 0) {
                shot = myRand(0, 2);
                if (shot == 1) {
                    bloodPoints = bloodPoints - 1;
                    System.out.println("You were grazed by an arrow, oops.");
                    System.out.println("You have " + bloodPoints + " blood points.");
                } else if (shot == 2) {
                    bloodPoints = bloodPoints - 2;
                    System.out.println("You were hit by an arrow, ouch.");
                    System.out.println("You have " + bloodPoints + " blood points.");
                }
            }
        } while (dist > 0 && bloodPoints > 0);

        if (dist == 0)
            System.out.println("You bit your victim! S/he is now a vampire.");
        if (bloodPoints <= 0)
            System.out.println("Sorry, you were shot too many times; game over");
    }

    /**
     * int myRand(int low, int high)
     * gives back a random int, low and high are both possible
     */
    static int myRand(int low, int high) {
        int range = high - low + 1;
        return (int) Math.floor(Math.random() * range) + low;
    }

    /**
     * double findDistance(int x1, int y1, int x2, int y2)
     * gives back how far apart the points are
     */
    static double findDistance(int x1, int y1, int x2, int y2) {
        double sum = Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2);
        return Math.pow(sum, 0.5);
    }
}
