import java.util.*;

public class GuessingGame {
    public static final int MAX = 100;

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("Welcome to the guessing game!");
        int games = 0, total = 0, best = Integer.MAX_VALUE;
        do {
            int guesses = play(console, rand);
            games++;
            total += guesses;
            best = Math.min(best, guesses);
            System.out.print("Do you want to play again? ");
        } while (console.next().equals("y"));
        System.out.println("Overall results:");
        System.out.println("Total games   = " + games);
        System.out.println("Total guesses = " + total);
        System.out.printf("Guesses/game  = %.1f%n", (double) total / games);
        System.out.println("Best game     = " + best);
        System.out.println("Thanks for playing!");
    }

    public static int play(Scanner console, Random rand) {
        int secret = rand.nextInt(MAX) + 1;
        System.out.println("I'm thinking of a number between 1 and " + MAX + "...");
        for (int count = 1; ; count++) {
            System.out.print("Your guess? ");
            int guess = console.nextInt();
            if (guess == secret) {
                System.out.println("You got it right in " + count + (count == 1 ? " guess!" : " guesses!"));
                return count;
            }
            System.out.println(secret < guess ? "It's lower." : "It's higher.");
        }
    }
}
