/* Vampire hunt
   Author: (name) */
import java.util.Scanner;

public class Vampire {
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        int row = myRand(0, 9);
        int col = myRand(0, 9);
        int hp = myRand(5, 10);

        System.out.println("Welcome to the vampire hunt game!");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        int yesNo = stdin.nextInt();
        if (yesNo == 1)
            System.out.println();
            System.out.println("Victim at " + row + " " + col);
        System.out.println("You start with " + hp + " blood points.");

        while (true) {
            System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
            int r = stdin.nextInt();
            int c = stdin.nextInt();
            System.out.format("You are %.2f units from your victim.%n", findDistance(r, c, row, col));
            if (r == row && c == col) {
                System.out.println("You bit your victim! S/he is now a vampire.");
                break;
            }
            int arrow = myRand(0, 2);
            if (arrow == 2) {
                System.out.println("You were hit by an arrow, ouch.");
                hp = hp - 2;
            }
            else if (arrow == 1)
                System.out.println("You were grazed by an arrow, oops.");
                hp = hp - 1;

            if (hp <= 0) {
                System.out.println("Sorry, you were shot too many times; game over");
                break;
            }
            System.out.println("You have " + hp + " blood points.");
        }
    }

    //int myRand(int low, int high): random integer from low to high
    public static int myRand(int low, int high) {
        return (int) Math.round(Math.random() * (high - low)) + low;
    }

    //double findDistance(int x1, int y1, int x2, int y2): distance between two squares
    public static double findDistance(int x1, int y1, int x2, int y2) {
        double xs = (x1 - x2) * (x1 - x2);
        double ys = (y1 - y2) * (y1 - y2);
        return Math.sqrt(xs + ys);
    }
}
