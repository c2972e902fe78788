import java.util.Random;
import java.util.Scanner;

public class Hangman {
    static final String[] WORDS = {"apple", "letter", "street", "pasta", "teapot", "parrot"};

    static String mask(String word, String guessed) {
        StringBuilder out = new StringBuilder();
        for (char c : word.toCharArray()) {
            out.append(guessed.indexOf(c) >= 0 ? c : '_').append(' ');
        }
        return out.toString().trim();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String word = WORDS[new Random().nextInt(WORDS.length)];
        String guessed = "";
        int lives = 6;
        System.out.println("Welcome to Hangman!");
        while (lives > 0 && mask(word, guessed).contains("_")) {
            System.out.println("Word: " + mask(word, guessed));
            System.out.println("Lives left: " + lives);
            System.out.print("Guess a letter: ");
            char letter = Character.toLowerCase(in.next().charAt(0));
            if (guessed.indexOf(letter) >= 0) {
                System.out.println("You already guessed that letter.");
                continue;
            }
            guessed += letter;
            if (word.indexOf(letter) >= 0) {
                System.out.println("Good guess!");
            } else {
                System.out.println("That letter is not in the word.");
                lives--;
            }
        }
        System.out.println(lives > 0 ? "You win!" : "You lose.");
        System.out.println("The word was " + word + ".");
    }
}
