import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class GuessNumber {
    static final int MAX = 50;
    static final int TRIES = 6;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        List<String> results = new ArrayList<>();
        int wins = 0;
        do {
            int secret = random.nextInt(MAX) + 1;
            System.out.println("I'm thinking of a number from 1 to " + MAX + ". You have " + TRIES + " tries.");
            int used = 0;
            boolean won = false;
            while (!won && used < TRIES) {
                System.out.print("Your guess: ");
                int guess = in.nextInt();
                if (guess < 1 || guess > MAX) {
                    System.out.println("Out of range. Guess from 1 to " + MAX + ".");
                    continue;
                }
                used++;
                if (guess < secret) {
                    System.out.println("Too low.");
                } else if (guess > secret) {
                    System.out.println("Too high.");
                } else {
                    won = true;
                }
            }
            if (won) {
                wins++;
                System.out.println("Correct! You got it in " + used + " tries.");
            } else {
                System.out.println("Out of tries. The number was " + secret + ".");
            }
            results.add((won ? "won" : "lost") + ", " + used + " tries");
            System.out.print("Play again (y/n)? ");
        } while (in.next().equalsIgnoreCase("y"));

        System.out.println("Summary");
        for (int i = 0; i < results.size(); i++) {
            System.out.println("Round " + (i + 1) + ": " + results.get(i));
        }
        System.out.println("You won " + wins + " of " + results.size() + " rounds.");
    }
}
