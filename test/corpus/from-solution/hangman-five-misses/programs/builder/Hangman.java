import java.util.*;
public class Hangman {
    public static void main(String[] args) {
        String[] words = {"tree", "state", "rose", "test", "store"};
        String w = words[new Random().nextInt(words.length)];
        StringBuilder b = new StringBuilder("*".repeat(w.length()));
        Scanner in = new Scanner(System.in);
        String old = "";
        int misses = 0;
        while (misses < 5 && !b.toString().equals(w)) {
            System.out.println("Word: " + b);
            System.out.print("Guess a letter: ");
            char c = in.next().charAt(0);
            if (old.indexOf(c) >= 0) System.out.println("Already guessed.");
            else if (w.indexOf(c) >= 0) {
                System.out.println("Good guess.");
                for (int i = 0; i < w.length(); i++) if (w.charAt(i) == c) b.setCharAt(i, c);
            } else {
                misses++;
                System.out.println("Not in the word. Misses left: " + (5 - misses));
            }
            old += c;
        }
        System.out.println((misses < 5 ? "You win!" : "You lose.") + " The word was " + w);
    }
}
