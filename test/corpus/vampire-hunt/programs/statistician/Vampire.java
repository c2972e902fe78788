import java.util.*;

public class Vampire {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int vx = myRand(0, 9), vy = myRand(0, 9);
        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (in.nextInt() == 1) System.out.println("Victim at " + vx + " " + vy);
        int blood = myRand(5, 10);
        int start = blood, turns = 0;
        int[] arrows = new int[3];
        double best = 99, total = 0;
        System.out.println("You start with " + blood + " blood points.");
        while (blood > 0) {
            System.out.println("\nYou can survive at least " + (blood - 1) / 2 + " more arrows.");
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            int x = in.nextInt(), y = in.nextInt();
            double d = findDistance(x, y, vx, vy);
            turns++;
            total += d;
            best = Math.min(best, d);
            System.out.printf("Closest so far: %.2f units. Average: %.2f units.%n", best, total / turns);
            System.out.printf("You are %.2f units from your victim.%n", d);
            if (d == 0) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                break;
            }
            int arrow = myRand(0, 2);
            arrows[arrow]++;
            blood -= arrow;
            if (arrow == 1) System.out.println("You were grazed by an arrow, oops.");
            if (arrow == 2) System.out.println("You were hit by an arrow, ouch.");
            if (blood > 0) {
                System.out.println("You have lost " + (start - blood) + " blood points so far.");
                System.out.println("You have " + blood + " blood points.");
            } else System.out.println("Sorry, you were shot too many times; game over");
        }
        System.out.println("---- SUMMARY ----");
        System.out.println("Missed: " + arrows[0] + "  Grazed: " + arrows[1] + "  Hit: " + arrows[2]);
        System.out.println("Victims bitten: " + (blood > 0 ? 1 : 0) + "  Starting blood points: " + start);
        System.out.println("The victim was at " + vx + " " + vy);
    }

    /* int myRand(int low, int high)
    returns a random integer from low to high, inclusive */
    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /* double findDistance(int x1, int y1, int x2, int y2)
    returns the distance between the two points */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }

}
