import java.util.Random;
import java.util.Scanner;

public class Hangman {
    static final String[] WORDS = {"array", "class", "float", "loop", "stack", "string"};
    static final int LIVES = 6;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String word = WORDS[new Random().nextInt(WORDS.length)];
        String tried = "";
        int lives = LIVES;
        System.out.println("Hangman. Find the word one letter at a time.");

        while (lives > 0 && masked(word, tried).contains("_")) {
            System.out.println("Word: " + masked(word, tried));
            System.out.println("Lives: " + lives);
            System.out.print("Your letter: ");
            String letter = keyboard.next();
            if (tried.contains(letter)) {
                System.out.println("You already tried that.");
            } else if (word.contains(letter)) {
                System.out.println("Good guess.");
            } else {
                System.out.println("Not in the word.");
                lives--;
            }
            tried += letter;
        }
        System.out.println(lives > 0 ? "You win!" : "You are out of lives.");
        System.out.println("The word was " + word + ".");
    }

    static String masked(String word, String tried) {
        StringBuilder shown = new StringBuilder();
        for (char letter : word.toCharArray()) {
            shown.append(tried.indexOf(letter) >= 0 ? letter : '_').append(' ');
        }
        return shown.toString().trim();
    }
}
