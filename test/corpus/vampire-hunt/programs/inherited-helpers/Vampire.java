/* Vampire Hunt
 * Author: (name) */
import java.util.*;

abstract class CaveRules {
    protected Random dice = new Random();

    /***** int myRand(int low, int high) *****/
    /***** random integer, low to high   *****/
    protected int myRand(int low, int high) {
        if (low > high) throw new IllegalArgumentException("low is above high");
        return low + (int) Math.floorMod(dice.nextLong(), (long) high - low + 1);
    }

    /***** double findDistance(x1, y1, x2, y2) *****/
    /***** distance between two points         *****/
    protected double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(sq(x1 - x2) + sq(y1 - y2));
    }

    /***** int sq(int n) *****/
    /***** n times itself *****/
    private int sq(int n) { return n * n; }
}

public class Vampire extends CaveRules implements Runnable {
    /***** void run() *****/
    /***** plays the game once *****/
    @Override
    public void run() {
        Scanner in = new Scanner(System.in);
        int square = myRand(0, 99);
        int x = square / 10, y = square % 10;
        System.out.println("Welcome to the vampire hunt game!");
        int cheat;
        do {
            System.out.print("Would you like to cheat? (1 for Yes, 0 for No): ");
            cheat = in.nextInt();
        } while (cheat != 0 && cheat != 1);
        int blood = 4 + myRand(1, 6);
        System.out.println("You start with " + blood + " blood points.");
        if (cheat == 1) System.out.println("Victim at " + x + " " + y);
        while (blood > 0) {
            System.out.print("\nEnter your target x and y-coordinates (both 0 - 9): ");
            double d = super.findDistance(x, y, in.nextInt(), in.nextInt());
            if (d > 0) {
                int arrow = myRand(0, 2);
                if (arrow == 1) System.out.println("You were grazed by a arrow, oops.");
                if (arrow == 2) System.out.println("You were hit by a arrow, ouch!");
                blood -= arrow;
            }
            System.out.printf("You are %.2f units from your victim.%n", d);
            if (d == 0) {
                System.out.println("You bit your victim! He/she is now a vampire.");
                System.out.println("You finished with " + blood + " blood points.");
                return;
            }
            if (blood > 0) System.out.println("You have " + blood + " blood points.");
        }
        System.out.println("Sorry you were shot too many times, game over");
    }

    public static void main(String[] args) { new Vampire().run(); }
}
