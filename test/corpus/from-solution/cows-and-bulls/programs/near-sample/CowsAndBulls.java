import java.util.Random;
import java.util.Scanner;

public class CowsAndBulls {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        String code = "";
        while (code.length() < 4) {
            int d = rand.nextInt(6) + 1;
            if (!code.contains("" + d)) code += d;
        }
        System.out.println("Cows and Bulls");
        System.out.println("I have a code of 4 different digits from 1 to 6. You have 8 guesses.");
        int used = 0;
        while (used < 8) {
            System.out.print("Enter your guess: ");
            String guess = in.next();
            boolean ok = guess.length() == 4;
            for (int i = 0; i < guess.length(); i++) {
                if (guess.indexOf(guess.charAt(i)) != i) ok = false;
            }
            if (!ok) {
                System.out.println("Invalid guess! Use 4 different digits.");
                continue;
            }
            used++;
            if (guess.equals(code)) {
                System.out.println("You win! Guesses used: " + used);
                return;
            }
            int bulls = 0, cows = 0;
            for (int i = 0; i < 4; i++) {
                if (guess.charAt(i) == code.charAt(i)) bulls++;
                else if (code.indexOf(guess.charAt(i)) >= 0) cows++;
            }
            System.out.println("Bulls: " + bulls + " Cows: " + cows);
        }
        System.out.println("You lose! The code was " + code);
    }
}
