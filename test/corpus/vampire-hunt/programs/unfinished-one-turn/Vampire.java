import java.util.Scanner;

public class Vampire {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int x = myRand(0, 9);
        int y = myRand(0, 9);

        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        int cheat = input.nextInt();
        if (cheat == 1) {
            System.out.println("Victim at " + x + " " + y);
        }
        int bloodpoints = myRand(5, 10);
        System.out.println("You start with " + bloodpoints + " blood points.");

        //while (bloodpoints > 0) {   not working yet
        System.out.print("Enter your target x and y-coordinates (both 0-9): ");
        int xguess = input.nextInt();
        int yguess = input.nextInt();
        System.out.printf("You are %.2f units from your victim.\n", findDistance(x, y, xguess, yguess));
        if (xguess == x && yguess == y) {
            System.out.println("You bit your victim! S/he is now a vampire.");
        }
        // TODO arrows
        // TODO game over
        //}
    }

    public static int myRand(int low, int high) {
        return (int) (Math.random() * (high - low + 1) + low);
    }

    public static double findDistance(int x1, int y1, int x2, int y2) {
        return Math.sqrt(Math.pow(x1 - x2, 2) + Math.pow(y1 - y2, 2));
    }
}
