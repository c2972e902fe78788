import java.util.Random;
import java.util.Scanner;

public class FiveLetters {
    static final String[] WORDS = {"apple", "bread", "chair", "plant", "stone", "tiger"};
    static final int GUESSES = 6;

    static String hint(String secret, String guess) {
        StringBuilder marks = new StringBuilder();
        for (int i = 0; i < 5; i++) {
            char c = guess.charAt(i);
            marks.append(c == secret.charAt(i) ? " G" : secret.indexOf(c) >= 0 ? " Y" : " X");
        }
        return marks.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String secret = WORDS[new Random().nextInt(WORDS.length)];
        System.out.println("Welcome to Five Letters!");
        int turn = 1;
        while (turn <= GUESSES) {
            System.out.print("Enter guess " + turn + ": ");
            String guess = in.next().toLowerCase();
            if (guess.length() != 5) {
                System.out.println("Invalid guess.");
                continue;
            }
            System.out.println("Hint:" + hint(secret, guess));
            if (guess.equals(secret)) {
                System.out.println("You win! Guesses used: " + turn);
                return;
            }
            turn++;
        }
        System.out.println("You lose. The word was " + secret + ".");
    }
}
