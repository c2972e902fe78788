import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.Scanner;

public class Scramble {
    static String mix(String word) {
        ArrayList<Character> chars = new ArrayList<>();
        for (char c : word.toCharArray()) {
            chars.add(c);
        }
        Collections.shuffle(chars);
        String out = "";
        for (char c : chars) {
            out += c;
        }
        return out;
    }

    public static void main(String[] args) {
        String[] words = {"planet", "garden", "bridge", "monkey", "castle"};
        Scanner scan = new Scanner(System.in);
        Random rng = new Random();
        int totalPoints = 0;
        int roundCount = 0;
        String choice;

        System.out.println("WORD SCRAMBLE");
        do {
            String secret = words[rng.nextInt(words.length)];
            System.out.println("The scrambled word is " + mix(secret));
            int remaining = 3;
            boolean solved = false;
            while (remaining > 0 && !solved) {
                System.out.print("Enter your guess: ");
                String guess = scan.next();
                if (guess.equalsIgnoreCase(secret)) {
                    solved = true;
                } else {
                    remaining--;
                    if (remaining > 0) {
                        System.out.println("Incorrect. Tries remaining: " + remaining);
                    }
                }
            }
            if (solved) {
                System.out.println("That is correct! Points: " + remaining);
                totalPoints += remaining;
            } else {
                System.out.println("No tries left. It was " + secret + ".");
            }
            roundCount++;
            System.out.print("Another round (y/n)? ");
            choice = scan.next();
        } while (choice.equalsIgnoreCase("y"));

        System.out.println("You scored " + totalPoints + " points in " + roundCount + " rounds.");
        System.out.println("Goodbye!");
    }
}
