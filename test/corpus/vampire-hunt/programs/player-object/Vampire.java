import java.util.Scanner;

/**
 * Runs the vampire hunt. Model-written sample.
 */
public class Vampire {

    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        int victimX = myRand(0, 9);
        int victimY = myRand(0, 9);

        System.out.println("Hello, and welcome to my Halloween game.");
        System.out.println("Enter 1 if you would like to cheat, or 0 to play fair.");
        if (userInput.nextInt() == 1) {
            System.out.println("Your victim is located at [" + victimX + ", " + victimY + "].");
        }

        Player player = new Player(myRand(5, 10));
        System.out.println("Your vampire has " + player.getBlood() + " blood points.");

        while (player.isAlive()) {
            System.out.println("Please enter the x and y of your guess, separated by a space.");
            int x = userInput.nextInt();
            int y = userInput.nextInt();
            double distance = findDistance(victimX, victimY, x, y);
            if (distance == 0) {
                break;
            }
            System.out.format("Not quite! Your guess was off by %.2f units.%n", distance);
            player.takeArrow(myRand(0, 2));
            System.out.println("Your vampire now has " + player.getBlood() + " blood points.");
        }

        if (player.isAlive()) {
            System.out.println("That is correct! You bite the victim and win the game.");
        } else {
            System.out.println("Your vampire has been slain by the hunters. Better luck next time.");
        }
        userInput.close();
    }

    /**
     * int myRand(int low, int high)
     * Generates a random integer between the two bounds, inclusive.
     */
    public static int myRand(int low, int high) {
        double scaled = Math.random() * (high - low + 1);
        return low + (int) scaled;
    }

    /**
     * double findDistance(int x1, int y1, int x2, int y2)
     * Calculates the distance separating two coordinates.
     */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        int xSquared = (x1 - x2) * (x1 - x2);
        int ySquared = (y1 - y2) * (y1 - y2);
        return Math.sqrt(xSquared + ySquared);
    }
}
