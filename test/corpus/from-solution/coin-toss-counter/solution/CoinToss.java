import java.util.Random;
import java.util.Scanner;

public class CoinToss {
    private static final Random RANDOM = new Random();

    /** Tosses the coin, prints the side and returns true for heads. */
    static boolean flip() {
        boolean heads = RANDOM.nextBoolean();
        System.out.println(heads ? "Heads" : "Tails");
        return heads;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int heads = 0, tails = 0, choice;
        do {
            System.out.println("1) Toss once  2) Toss several times  3) Show totals  4) Quit");
            System.out.print("Your choice: ");
            choice = in.nextInt();
            if (choice == 1) {
                if (flip()) heads++;
                else tails++;
            } else if (choice == 2) {
                System.out.print("How many tosses? ");
                int times = in.nextInt();
                if (times < 1) {
                    System.out.println("The number must be at least 1.");
                    continue;
                }
                int batchHeads = 0;
                for (int i = 0; i < times; i++) {
                    if (flip()) batchHeads++;
                }
                System.out.println("This batch: " + batchHeads + " heads, " + (times - batchHeads) + " tails");
                heads += batchHeads;
                tails += times - batchHeads;
            } else if (choice == 3 || choice == 4) {
                System.out.println("Total heads: " + heads);
                System.out.println("Total tails: " + tails);
                System.out.println("Total tosses: " + (heads + tails));
            } else {
                System.out.println("That is not on the menu.");
            }
        } while (choice != 4);
        System.out.println("Goodbye!");
    }
}
