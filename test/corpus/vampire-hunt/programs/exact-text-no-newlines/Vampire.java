/* Vampire.java
 * Author: (name)
 */
import java.util.Scanner;

public class Vampire {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int x = myRand(0, 9);
        int y = myRand(0, 9);
        System.out.printf("Welcome to the vampire hunt game!\nWould you like to cheat? (1 for yes, 0 for no): ");
        if (in.nextInt() == 1) System.out.printf("Victim at %d %d\n", x, y);
        int blood = myRand(5, 10);
        System.out.printf("You start with %d blood points.", blood);
        int n = hunt(in, x, y, blood);
        System.out.printf("\nYou made %d guesses.", n);
        in.close();
    }

    /*=== int hunt(Scanner in, int x, int y, int blood) ===
      plays the remaining turns and returns how many there were */
    static int hunt(Scanner in, int x, int y, int blood) {
        System.out.printf("Enter your target x and y-coordinates (both 0-9): ");
        double d = findDistance(x, y, in.nextInt(), in.nextInt());
        System.out.printf("You are %.2f units from your victim.", d);
        if (d == 0) {
            System.out.printf("You bit your victim! S/he is now a vampire.");
            return 1;
        }
        int lost = myRand(0, 2);
        if (lost == 2) System.out.printf("You were hit by an arrow, ouch.");
        if (lost == 1) System.out.printf("You were grazed by an arrow, oops.");
        if (lost >= blood) {
            System.out.printf("Sorry, you were shot too many times; game over");
            return 1;
        }
        System.out.printf("You have %d blood points.", blood - lost);
        return 1 + hunt(in, x, y, blood - lost);
    }

    /*=== int myRand(int low, int high) ===
      returns a random value in the range, ends included */
    static int myRand(int low, int high) {
        return (int) (Math.random() * (high - low + 1)) % (high - low + 1) + low;
    }

    /*=== double findDistance(int x1, int y1, int x2, int y2) ===
      returns the distance separating two points */
    static double findDistance(int x1, int y1, int x2, int y2) {
        x1 -= x2;
        y1 -= y2;
        return Math.sqrt(x1 * x1 + y1 * y1);
    }
}
