import java.util.Scanner;

public class Hunt {
    static int blood;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int x1 = myRand(0, 9);
        int y1 = myRand(0, 9);
        System.out.println("Welcome to the Vampire hunt game");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        if (sc.nextInt() == 1) System.out.println("Victim is at x: " + x1 + " y: " + y1);
        blood = myRand(5, 10);

        while (blood != 0) {
            System.out.println("\nBlood points: " + blood);
            System.out.print("Enter your target x-coordinate (0-9): ");
            int x2 = sc.nextInt();
            System.out.print("Enter your target y-coordinate (0-9): ");
            int y2 = sc.nextInt();
            if (x1 == x2 && y1 == y2) {
                System.out.println("You bit your victim! They are now a vampire.");
                System.exit(0);
            }
            System.out.printf("You are %.2f units away from your victim.\n", findDistance(x1, x2, y1, y2));
            arrows();
        }
        System.out.println("Sorry, you were shot too many times. Game over!");
    }

    public static void arrows() {
        switch (myRand(0, 2)) {
            case 0:
                System.out.println("An arrow missed you.");
                break;
            case 1:
                System.out.println("You were grazed by an arrow, oops.");
                blood -= 1;
            case 2:
                System.out.println("You were hit by an arrow, ouch.");
                blood -= 2;
        }
    }

    /** Returns a random integer between the bounds. */
    public static int myRand(int low, int high) {
        return (int) (Math.random() * (high + 1 - low)) + low;
    }

    /** Returns the distance between two points. */
    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(Math.pow(x2 - x1, 2) + Math.pow(y2 - y1, 2));
    }
}
