import java.util.Random;
import java.util.Scanner;

public class Wheel {
    static final String[] WORDS = {"banana", "rocket", "letter", "garden", "tomato"};
    static final int[] WHEEL = {100, 200, 500};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        String word = WORDS[random.nextInt(WORDS.length)], guessed = "";
        char[] shown = "-".repeat(word.length()).toCharArray();
        int winnings = 0;
        for (int turn = 0; turn < 6; turn++) {
            System.out.println("Word: " + new String(shown));
            int spin = WHEEL[random.nextInt(WHEEL.length)];
            System.out.println("You spun " + spin + ".");
            System.out.print("Letter: ");
            char letter = in.next().charAt(0);
            if (guessed.indexOf(letter) >= 0) {
                System.out.println("Already guessed.");
                continue;
            }
            guessed += letter;
            int found = 0;
            for (int i = 0; i < shown.length; i++) {
                if (word.charAt(i) == letter) {
                    shown[i] = letter;
                    found++;
                }
            }
            winnings += found * spin;
            System.out.println(found == 0 ? "Not in the word." : "Found " + found + ", you earn " + found * spin + ".");
            if (word.equals(new String(shown))) {
                System.out.println("You solved it!");
                break;
            }
        }
        System.out.println("The word was " + word + ".");
        System.out.println("Winnings: " + winnings);
    }
}
