import java.util.*;

public class Hangman {
    public static void main(String[] args) {
        String[] words = {"apple", "banana", "letter", "planet", "stone", "train"};
        String word = words[new Random().nextInt(words.length)], used = "";
        char[] shown = new char[word.length()];
        Arrays.fill(shown, '_');
        Scanner in = new Scanner(System.in);
        int lives = 6;
        System.out.println("Welcome to Hangman!");
        while (lives > 0 && !word.equals(new String(shown))) {
            System.out.print("Word: ");
            for (char c : shown) System.out.print(c + " ");
            System.out.print("\nLives left: " + lives + "\nGuess a letter: ");
            char g = in.next().charAt(0);
            if (used.indexOf(g) >= 0) {
                System.out.println("You already tried that letter!");
                continue;
            }
            used += g;
            for (int i = 0; i < shown.length; i++) if (word.charAt(i) == g) shown[i] = g;
            if (word.indexOf(g) >= 0) System.out.println("Good guess!");
            else { System.out.println("Not in the word!"); lives--; }
        }
        System.out.println((lives == 0 ? "You lose." : "You win!") + " The word was " + word + ".");
    }
}
