import java.util.Random;
import java.util.Scanner;
public class WordGuess {
    static String mask(String w, int n) {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < w.length(); i++) sb.append(i < n ? w.charAt(i) : '-');
        return sb.toString();
    }
    public static void main(String[] args) {
        String[] words = {"planet", "plants", "pencil", "pepper", "garden", "garlic"};
        String answer = words[new Random().nextInt(words.length)];
        Scanner sc = new Scanner(System.in);
        int points = 40, turn = 1;
        boolean found = false;
        System.out.println("I'm thinking of a 6 letter word.");
        while (!found && turn <= 4) {
            System.out.println("The word so far: " + mask(answer, turn));
            System.out.print("Enter your guess: ");
            String guess = sc.nextLine();
            if (guess.equals(answer)) {
                found = true;
                System.out.println("Correct! You got it on try number " + turn + ".");
            } else {
                System.out.println("Incorrect!");
                points -= 10;
                turn++;
            }
        }
        if (!found) System.out.println("Game over. The secret word was \"" + answer + "\".");
        System.out.println("You earned " + points + " points.");
    }
}
