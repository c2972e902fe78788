import java.util.Scanner;

/** Vampire Hunt: find the victim in a dark cave before the hunters' arrows find you. */
public class Vampire {
    private static final int LAST_CELL = 9;
    private static final int MIN_BLOOD = 5;
    private static final int MAX_BLOOD = 10;
    private static final int GRAZE = 1;
    private static final int HIT = 2;

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int victimX = myRand(0, LAST_CELL);
        int victimY = myRand(0, LAST_CELL);

        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (input.nextInt() == 1) {
            System.out.println("Victim at " + victimX + " " + victimY);
        }

        int blood = myRand(MIN_BLOOD, MAX_BLOOD);
        System.out.println("You start with " + blood + " blood points.");

        while (true) {
            System.out.println();
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            int x = input.nextInt();
            int y = input.nextInt();

            double distance = findDistance(x, y, victimX, victimY);
            System.out.printf("You are %.2f units from your victim.%n", distance);
            if (x == victimX && y == victimY) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                return;
            }

            int arrow = myRand(0, HIT);
            if (arrow == GRAZE) {
                System.out.println("You were grazed by an arrow, oops.");
            } else if (arrow == HIT) {
                System.out.println("You were hit by an arrow, ouch.");
            }
            blood -= arrow;

            if (blood <= 0) {
                System.out.println("Sorry, you were shot too many times; game over");
                return;
            }
            System.out.println("You have " + blood + " blood points.");
        }
    }

    /********************************************
     int myRand(int low, int high)

     returns a random integer from low to high (inclusive), with equal likelihood
     ********************************************/
    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /********************************************
     double findDistance(int x1, int y1, int x2, int y2)

     returns the distance between the points (x1, y1) and (x2, y2)
     ********************************************/
    public static double findDistance(int x1, int y1, int x2, int y2) {
        int dx = x1 - x2;
        int dy = y1 - y2;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
