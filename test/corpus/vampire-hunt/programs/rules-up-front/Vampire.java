import java.util.Scanner;

public class Vampire {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Welcome to the vampire hunt game!");
        System.out.println("HOW TO PLAY");
        System.out.println("1. Your victim is hiding in a 10 by 10 cave, between (0, 0) and (9, 9).");
        System.out.println("2. You start with 5 to 10 blood points.");
        System.out.println("3. If an arrow grazes you, you lose 1 blood point. If it hits you, you lose 2.");
        System.out.println("4. Get to a distance of 0 to bite your victim and win.");
        System.out.println("5. If you reach 0 blood points it is game over.\n");
        int vx = myRand(0, 9);
        int vy = myRand(0, 9);
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (input.nextInt() == 1)
            System.out.println("Victim at " + vx + " " + vy);
        int blood = myRand(5, 10);
        System.out.println("You start with " + blood + " blood points.");
        int guesses = 0, grazes = 0, hits = 0;
        boolean won = false;
        while (!won && blood > 0) {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            int x = input.nextInt();
            int y = input.nextInt();
            guesses++;
            double d = findDistance(x, y, vx, vy);
            System.out.printf("You are %.2f units from your victim.\n", d);
            if (d == 0) {
                won = true;
            } else {
                int arrow = myRand(0, 2);
                if (arrow == 1) {
                    grazes++;
                    System.out.println("You were grazed by an arrow, oops.");
                } else if (arrow == 2) {
                    hits++;
                    System.out.println("You were hit by an arrow, ouch.");
                }
                blood = Math.max(0, blood - arrow);
                System.out.println("You have " + blood + " blood points.");
            }
        }
        if (won)
            System.out.println("You bit your victim! He/she is now a vampire.");
        else
            System.out.println("Sorry, you were shot too many times. Game over!");
        System.out.println("Guesses: " + guesses + "  Grazes: " + grazes + "  Hits: " + hits + "  Blood left: " + blood);
    }

    /**
     * int myRand(int low, int high)
     * Picks a random integer between the two limits.
     * @param low the smallest result
     * @param high the largest result
     */
    public static int myRand(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /**
     * double findDistance(int x1, int y1, int x2, int y2)
     * @return the straight line distance between two points
     */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2));
    }
}
