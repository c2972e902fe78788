/*
Program: Vampire Hunt
Purpose: practice breaking a program into methods
Model-written sample
*/
import java.util.Scanner;

public class Vampire {
    static Scanner scnr = new Scanner(System.in);
    static int victimX;
    static int victimY;
    static int bloodPoints;
    static int guesses = 0;

    public static void main(String[] args) {
        victimX = myRand(0, 9);
        victimY = myRand(0, 9);
        printRules();
        offerCheat();
        bloodPoints = myRand(5, 10);
        System.out.println("You have been given " + bloodPoints + " blood points.");

        boolean found = false;
        while (!found && bloodPoints > 0) {
            guesses++;
            System.out.print("\nGuess #" + guesses + " - enter x and y: ");
            int x = scnr.nextInt();
            int y = scnr.nextInt();
            double away = findDistance(x, y, victimX, victimY);
            System.out.printf("Your victim is %.2f units away.\n", away);
            found = (away == 0);
            if (!found) {
                huntersShoot();
            }
        }
        printResult(found);
    }

    /********************************************
    void printRules()
    explains the game to the player
    ********************************************/
    static void printRules() {
        System.out.println("""
                HOW TO PLAY
                1. Your victim is somewhere in a 10 x 10 cave (0-9 on each side).
                2. You start with 5 to 10 blood points.
                3. If an arrow grazes you, you lose 1 point. If it hits you, you lose 2.
                4. Bite your victim to win. If you reach 0 blood points, the game is over.
                """);
    }

    /********************************************
    void offerCheat()
    asks about cheating and shows the victim if so
    ********************************************/
    static void offerCheat() {
        System.out.print("Before we start, would you like to cheat (1 for yes, 0 for no)? ");
        if (scnr.nextInt() == 1) {
            System.out.println("Psst... the victim is at " + victimX + " " + victimY + ".");
        }
    }

    /********************************************
    void huntersShoot()
    fires one arrow and updates bloodPoints
    ********************************************/
    static void huntersShoot() {
        int result = myRand(0, 2);
        bloodPoints -= result;
        if (result == 0) {
            System.out.println("The arrow missed, so you still have " + bloodPoints + " blood points.");
        } else if (result == 1) {
            System.out.println("The arrow grazed you, so you are down to " + bloodPoints + " blood points.");
        } else {
            System.out.println("The arrow hit you, so you are down to " + bloodPoints + " blood points.");
        }
    }

    /********************************************
    void printResult(boolean found)
    tells the player how the game ended
    ********************************************/
    static void printResult(boolean found) {
        if (found) {
            System.out.println("You bit your victim. You won!");
        } else {
            System.out.println("You took too many arrows. You lost!");
        }
        System.out.println("Total guesses: " + guesses);
        System.out.println("Thanks for playing.");
    }

    /********************************************
    int myRand(int low, int high)
    returns a random integer from low to high
    ********************************************/
    static int myRand(int low, int high) {
        int value = (int) (Math.random() * (high - low + 1));
        value += low;
        return value;
    }

    /********************************************
    double findDistance(int x1, int y1, int x2, int y2)
    returns the distance between two points
    ********************************************/
    static double findDistance(int x1, int y1, int x2, int y2) {
        double inside = (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
        return Math.sqrt(inside);
    }
}
