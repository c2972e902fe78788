import java.util.*;
public class Animal {
    public static void main(String[] args) {
        String[] words = {"cat", "goat", "toad", "otter", "rat"};
        Scanner in = new Scanner(System.in);
        String w = words[new Random().nextInt(words.length)];
        char[] show = "-".repeat(w.length()).toCharArray();
        int miss = 0;
        while (miss < 5 && !w.equals(new String(show))) {
            System.out.print("Word: " + new String(show) + "\nGuess a letter: ");
            char c = in.next().charAt(0);
            for (int i = 0; i < show.length; i++) if (w.charAt(i) == c) show[i] = c;
            if (w.indexOf(c) >= 0) System.out.println("Yes, it is in the word.");
            else System.out.println("No, it is not in the word. Misses: " + ++miss);
        }
        System.out.println((miss < 5 ? "You win!" : "You lose.") + " The word was " + w + ".");
    }
}
