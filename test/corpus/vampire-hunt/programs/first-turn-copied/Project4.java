import java.util.Random;
import java.util.Scanner;

/**
 *
 * @author (name)
 */
public class Project4 {

    static Random generator = new Random();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the Vampire Hunt Game!");
        int vicX = myRand(0, 9);
        int vicY = myRand(0, 9);
        System.out.println("Would you like to cheat? (1 for yes, 0 for no):");
        int answer = in.nextInt();
        if (answer == 1) {
            System.out.println("Victim at " + vicX + "," + vicY);
        }
        int health = myRand(5, 10);
        System.out.println("You start with " + health + " bloodpoints.");

        // first guess
        System.out.println("Enter your target x and y coordinates (both 0-9):");
        int userX = in.nextInt();
        int userY = in.nextInt();
        double distance = findDistance(userX, userY, vicX, vicY);
        System.out.println("You are " + distance + " units from your victim.");

        while (userX != vicX || userY != vicY) {
            int arrow = myRand(0, 2);
            if (arrow == 0) {
                System.out.println("The arrow missed you, phew.");
            } else if (arrow == 1) {
                System.out.println("You were grazed by an arrow, oops.");
                health--;
            } else {
                System.out.println("You were hit by an arrow, ouch.");
                health -= 2;
            }
            if (health < 1) {
                System.out.println("Sorry, you were shot to many times; game over.");
                return;
            }
            System.out.println("You have " + health + " bloodpoints.");

            // guess again
            System.out.println("Enter your target x and y coordinates (both 0-9):");
            userX = in.nextInt();
            userY = in.nextInt();
            distance = findDistance(userX, userY, vicX, vicY);
            System.out.println("You are " + distance + " units from your victim.");
        }
        System.out.println("You bit your victim! S/he is now a vampire.");
        System.out.println("You finished with " + health + " bloodpoints.");
    }

    /* myRand - makes a random number from low up to and including high */
    public static int myRand(int low, int high) {
        return generator.nextInt(high + 1 - low) + low;
    }

    /* findDistance - works out the distance from the vampire to the victim */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        double dx = Math.abs(x1 - x2);
        double dy = Math.abs(y1 - y2);
        return Math.sqrt(dx * dx + dy * dy);
    }
}
