package halloween;

import java.text.DecimalFormat;
import java.util.Random;
import java.util.Scanner;

/**
 *
 * @author Partner A and Partner B
 */
public class Main {

    Random gen = new Random();
    Scanner in = new Scanner(System.in);
    DecimalFormat df = new DecimalFormat("#.##");

    public static void main(String[] args) {
        Main game = new Main();
        String again;
        do {
            game.playRound();
            System.out.print("Would you like to play again? (y/n) ");
            again = game.in.next();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Goodbye!");
    }

    /**
     * void playRound()
     * Plays one whole game from start to finish.
     */
    void playRound() {
        int victimX = myRand(0, 9);
        int victimY = myRand(0, 9);
        System.out.println("Welcome to Vampire Hunt! Bite your victim before you run out of blood.");
        System.out.print("Enter 1 if you want to cheat or 0 if you dont: ");
        int cheat = in.nextInt();
        in.nextLine();
        int blood = myRand(5, 10);
        if (cheat == 1) {
            System.out.println("You have " + blood + " blood points and your victim is hiding at x=" + victimX + ", y=" + victimY + ".");
        } else {
            System.out.println("You have " + blood + " blood points and your victim is hiding somewhere.");
        }
        while (true) {
            System.out.print("Where do you want to bite? Type x and y with a space between: ");
            int x = in.nextInt();
            int y = in.nextInt();
            System.out.println("Distance from victim: " + df.format(findDistance(x, y, victimX, victimY)));
            if (x == victimX && y == victimY) {
                System.out.println("Congradulations, you found your victim and bit them!");
                break;
            }
            switch (myRand(0, 2)) {
                case 1:
                    System.out.print("A hunter's arrow scratches your arm. ");
                    blood -= 1;
                    break;
                case 2:
                    System.out.print("A hunter's arrow gets you right in the chest! ");
                    blood -= 2;
                    break;
                default:
                    System.out.print("You were not hit this time. ");
            }
            if (blood <= 0) {
                System.out.println("You have no blood points left.");
                System.out.println("GAME OVER");
                break;
            } else if (blood == 1) {
                System.out.println("Careful, only 1 blood point left!");
            } else {
                System.out.println(blood + " blood points left.");
            }
        }
    }

    /**
     * int myRand(int low, int high)
     * Gives a random int from low to high.
     */
    int myRand(int low, int high) {
        return gen.nextInt(high + 1 - low) + low;
    }

    /**
     * double findDistance(int x1, int y1, int x2, int y2)
     * Uses the distance formula on the two points.
     */
    double findDistance(int x1, int y1, int x2, int y2) {
        double a = x1 - x2;
        double b = y1 - y2;
        return Math.sqrt(a * a + b * b);
    }
}
