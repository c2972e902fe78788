import java.util.*;

public class Hangman {
    public static void main(String[] args) {
        String[] words = {"apple", "banana", "letter", "planet", "stone", "train"};
        String word = words[new Random().nextInt(6)], tried = "";
        Scanner in = new Scanner(System.in);
        int lives = 6;
        while (lives >= 0) {
            String view = "";
            for (String c : word.split("")) view += tried.contains(c) ? " " + c : " _";
            if (!view.contains("_")) {
                System.out.println("You win! The word was " + word + ".");
                return;
            }
            System.out.print("Word:" + view + "\nLives left: " + lives + "\nGuess a letter: ");
            String g = in.next();
            if (tried.contains(g)) System.out.println("You already tried that letter.");
            else if (word.contains(g)) System.out.println("Good guess.");
            else { System.out.println("Not in the word."); lives--; }
            tried += g;
        }
        System.out.println("You lose. The word was " + word + ".");
    }
}
