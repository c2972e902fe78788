import java.util.Random;
import java.util.Scanner;

public class ChuckALuck {
    static final Scanner IN = new Scanner(System.in);

    static int read(String prompt, int max, String complaint) {
        while (true) {
            System.out.print(prompt);
            int value = IN.nextInt();
            if (value >= 1 && value <= max) return value;
            System.out.println(complaint);
        }
    }

    public static void main(String[] args) {
        Random random = new Random();
        int purse = 100;
        System.out.println("Welcome to Chuck-a-luck!");
        System.out.println("Purse: $" + purse);
        do {
            int number = read("Pick a number (1-6): ", 6, "That is not on a die.");
            int stake = read("Your stake: ", purse, "You cannot stake that.");
            int matches = 0;
            System.out.print("Dice:");
            for (int i = 0; i < 3; i++) {
                int die = random.nextInt(6) + 1;
                System.out.print(" " + die);
                if (die == number) matches++;
            }
            System.out.println();
            if (matches > 0) {
                purse += matches * stake;
                System.out.println("You win $" + matches * stake + ".");
            } else {
                purse -= stake;
                System.out.println("You lose $" + stake + ".");
            }
            System.out.println("Purse: $" + purse);
            if (purse == 0) {
                System.out.println("You are broke.");
                return;
            }
            System.out.print("Play again (y/n)? ");
        } while (IN.next().equals("y"));
        System.out.println("You leave with $" + purse + ".");
    }
}
