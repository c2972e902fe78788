import java.util.Random;
import java.util.Scanner;

public class GuessTheNumber {
    static final int HIGHEST = 100;
    static final int TRIES = 7;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(HIGHEST) + 1;
        System.out.println("I have picked a number from 1 to " + HIGHEST + ". You have " + TRIES + " tries.");

        for (int used = 1; used <= TRIES; used++) {
            System.out.print("Your guess: ");
            int guess = keyboard.nextInt();
            if (guess == secret) {
                System.out.println("Correct! Tries used: " + used);
                return;
            }
            System.out.println(guess < secret ? "Too low." : "Too high.");
        }
        System.out.println("Out of tries. The number was " + secret + ".");
    }
}
