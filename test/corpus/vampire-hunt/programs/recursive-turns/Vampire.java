// Model-written sample
// Vampire hunt using recursion (we just covered it) instead of a loop

import java.util.ArrayList;
import java.util.Scanner;

public class Vampire {

    static Scanner input = new Scanner(System.in);
    static ArrayList<String> trail = new ArrayList<>();

    /* ---- int myRand(int low, int high) ----
       Gives a random integer that is at least low and at most high. */
    public static int myRand(int low, int high) {
        int span = high - low;
        return (int) (Math.random() * (span + 1)) + low;
    }

    /* ---- double findDistance(int x1, int y1, int x2, int y2) ----
       Gives the distance between point 1 and point 2. */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((double) (x1 - x2) * (x1 - x2) + (double) (y1 - y2) * (y1 - y2));
    }

    /* ---- boolean takeTurn(int vX, int vY, int blood) ----
       Plays one turn and calls itself for the next. True means the vampire won. */
    public static boolean takeTurn(int vX, int vY, int blood) {
        if (blood <= 0) { // base case
            return false;
        }
        System.out.print("\n(" + blood + " blood) Where is the victim? Enter x and y: ");
        int x = input.nextInt();
        int y = input.nextInt();
        trail.add("(" + x + "," + y + ")");

        double steps = findDistance(x, y, vX, vY);
        System.out.printf("  > You land %.2f steps from the victim.%n", steps);
        if (steps == 0) { // other base case
            return true;
        }

        int loss = myRand(0, 2);
        String what = switch (loss) {
            case 0 -> "flies over your head";
            case 1 -> "grazes your cape and costs you 1 blood";
            default -> "hits you and costs you 2 blood";
        };
        System.out.println("  > An arrow " + what + ".");
        return takeTurn(vX, vY, blood - loss);
    }

    public static void main(String[] args) {
        int vX = myRand(0, 9);
        int vY = myRand(0, 9);

        System.out.println("~ Halloween Vampire Hunt ~");
        System.out.print("Reveal the victim's location (cheat)? 1 = yes, 0 = no: ");
        if (input.nextInt() == 1) {
            System.out.printf("  > Victim: (%d, %d)%n", vX, vY);
        }

        if (takeTurn(vX, vY, myRand(5, 10))) {
            System.out.println("\nDinner is served! You have bitten your victim.");
        } else {
            System.out.println("\nThat was one arrow too many. You are dead (for real this time).");
        }
        System.out.println("Squares you tried: " + String.join(" ", trail));
    }
}
