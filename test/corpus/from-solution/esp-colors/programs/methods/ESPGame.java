import java.util.Random;
import java.util.Scanner;

public class ESPGame {
    static String pickColor(Random rand) {
        switch (rand.nextInt(5)) {
            case 0: return "Red";
            case 1: return "Green";
            case 2: return "Blue";
            case 3: return "Orange";
            default: return "Yellow";
        }
    }

    static boolean valid(String s) {
        s = s.toLowerCase();
        return s.equals("red") || s.equals("green") || s.equals("blue") || s.equals("orange") || s.equals("yellow");
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        int correct = 0;
        for (int round = 1; round <= 10; round++) {
            String secret = pickColor(rand);
            System.out.println("Round " + round + " of 10");
            System.out.print("What color am I thinking of? ");
            String guess = keyboard.nextLine();
            while (!valid(guess)) {
                System.out.print("Please enter Red, Green, Blue, Orange or Yellow: ");
                guess = keyboard.nextLine();
            }
            System.out.println("I was thinking of " + secret);
            if (guess.equalsIgnoreCase(secret)) {
                correct++;
                System.out.println("You got it!");
            } else {
                System.out.println("Sorry, no match.");
            }
        }
        System.out.println("Correct guesses: " + correct);
        if (correct >= 4) System.out.println("You might be psychic!");
        else System.out.println("You are not psychic.");
    }
}
