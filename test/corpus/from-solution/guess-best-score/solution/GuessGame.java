import java.util.Random;
import java.util.Scanner;

public class GuessGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int games = 0, best = Integer.MAX_VALUE;
        do {
            int secret = random.nextInt(30) + 1;
            int count = 0, guess;
            System.out.println("I am thinking of a number from 1 to 30.");
            do {
                System.out.print("Your guess: ");
                guess = in.nextInt();
                count++;
                if (guess > secret) System.out.println("Too high.");
                else if (guess < secret) System.out.println("Too low.");
            } while (guess != secret);
            games++;
            best = Math.min(best, count);
            System.out.println("Correct! You took " + count + " guesses.");
            System.out.println("Best score so far: " + best);
            System.out.print("Play again (y/n)? ");
        } while (in.next().equals("y"));
        System.out.println("Games played: " + games);
        System.out.println("Best score: " + best);
    }
}
