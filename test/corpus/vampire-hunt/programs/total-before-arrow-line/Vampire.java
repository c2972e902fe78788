import java.util.Scanner;

public class Vampire {
    static int victimX, victimY, blood;

    public static void main(String[] args) {
        victimX = myRand(0, 9);
        victimY = myRand(0, 9);
        blood = myRand(5, 10);
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to the vampire hunt game! You have " + blood + " blood points.");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        int cheater = s.nextInt();
        boolean playing = true;
        while (playing) {
            if (cheater == 1) {
                System.out.println("Victim at " + victimX + " " + victimY);
            }
            System.out.print("Enter your target x and y-coordinates (both 0-9): ");
            playing = takeTurn(s.nextInt(), s.nextInt());
        }
        System.out.println("Game over. Thanks for playing!");
    }

    /*
     * boolean takeTurn(int x, int y)
     * does one turn and says if the game keeps going
     */
    static boolean takeTurn(int x, int y) {
        double distance = findDistance(victimX, victimY, x, y);
        System.out.printf("You are %.2f units from your victim.\n", distance);
        if (distance == 0) {
            System.out.println("You bit your victim! She is now a vampire.");
            return false;
        }
        int arrow = myRand(0, 2);
        blood -= arrow;
        System.out.println("You have " + blood + " blood points.");
        if (arrow == 0) System.out.println("The arrow missed you.");
        if (arrow == 1) System.out.println("You were grazed by an arrow, oops.");
        if (arrow == 2) System.out.println("You were hit by an arrow, ouch.");
        if (blood <= 0) System.out.println("Sorry, you were shot too many times.");
        return blood > 0;
    }

    /*
     * int myRand(int low, int high)
     * makes the random numbers for the game
     */
    static int myRand(int low, int high) {
        return (int) (Math.random() * (high - low + 1)) + low;
    }

    /*
     * double findDistance(int x1, int y1, int x2, int y2)
     * works out how far the vampire is from the victim
     */
    static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
    }
}
