import java.util.Random;
import java.util.Scanner;

public class CoinGuess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int flips = 0, right = 0;
        do {
            System.out.print("Call the coin (h/t): ");
            boolean calledHeads = in.next().equalsIgnoreCase("h");
            boolean heads = random.nextInt(2) == 0;
            flips++;
            System.out.println("The coin shows " + (heads ? "heads." : "tails."));
            if (heads == calledHeads) {
                right++;
                System.out.println("You are right!");
            } else {
                System.out.println("You are wrong.");
            }
            System.out.print("Flip again (y/n)? ");
        } while (in.next().equals("y"));
        System.out.println("Flips: " + flips);
        System.out.println("Right calls: " + right);
    }
}
