import java.util.Random;
import java.util.Scanner;

public class Clues {
    public static void main(String[] args) {
        String[] words = {"crane", "plant", "shore", "brick", "mound", "least"};
        String secret = words[new Random().nextInt(words.length)];
        Scanner in = new Scanner(System.in);
        System.out.println("Guess the five letter word. You have 4 guesses.");
        int used = 0;
        boolean won = false;
        while (used < 4 && !won) {
            System.out.print("Your guess: ");
            String g = in.nextLine();
            if (g.length() != 5) {
                System.out.println("A guess must have 5 letters.");
                continue;
            }
            used++;
            won = g.equals(secret);
            if (!won) {
                String clue = "Clue:";
                for (int i = 0; i < 5; i++) {
                    if (g.charAt(i) == secret.charAt(i)) clue += " G";
                    else if (secret.indexOf(g.charAt(i)) >= 0) clue += " Y";
                    else clue += " -";
                }
                System.out.println(clue);
            }
        }
        if (won) System.out.println("You won! Guesses used: " + used);
        else System.out.println("You lost. The word was " + secret + ".");
    }
}
