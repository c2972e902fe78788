import java.util.Random;
import java.util.Scanner;

public class NumberGuess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        do {
            int secret = random.nextInt(100) + 1;
            int tries = 0;
            int guess;
            System.out.println("I'm thinking of a number between 1 and 100.");
            do {
                System.out.print("Your guess: ");
                guess = in.nextInt();
                tries++;
                if (guess < secret) System.out.println("Go higher.");
                else if (guess > secret) System.out.println("Go lower.");
            } while (guess != secret);
            System.out.println("Correct! It took you " + tries + " tries.");
            System.out.print("Play again? (y/n): ");
        } while (in.next().equalsIgnoreCase("y"));
        System.out.println("Thanks for playing!");
    }
}
