// A model-written sample: Pig, with one fault. A 1 ends the turn but keeps its points.
import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int GOAL = 50;
    static final Random DICE = new Random();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to Pig! First to " + GOAL + " wins.");
        int you = 0;
        int computer = 0;
        while (true) {
            you += playerTurn(in);
            System.out.println("Your score is " + you + ".");
            if (you >= GOAL) {
                System.out.println("You win the game!");
                return;
            }
            computer += computerTurn(computer);
            System.out.println("The computer has " + computer + " points.");
            if (computer >= GOAL) {
                System.out.println("The computer wins the game!");
                return;
            }
        }
    }

    static int playerTurn(Scanner in) {
        int total = 0;
        while (true) {
            System.out.print("Roll or hold? (r/h): ");
            if (in.next().equals("h")) {
                return total;
            }
            int die = DICE.nextInt(6) + 1;
            System.out.println("You rolled " + die + ".");
            if (die == 1) {
                System.out.println("Your turn is over.");
                return total;
            }
            total += die;
            System.out.println("Your turn total is " + total + ".");
        }
    }

    static int computerTurn(int score) {
        int total = 0;
        while (total < 20 && score + total < GOAL) {
            int die = DICE.nextInt(6) + 1;
            System.out.println("The computer rolled " + die + ".");
            if (die == 1) {
                return 0;
            }
            total += die;
        }
        return total;
    }
}
