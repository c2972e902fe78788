import java.util.Random;
import java.util.Scanner;

public class FlashCards {
    static final String[] PRAISE = {"Very good!", "Excellent!", "Nice work!", "Keep up the good work!"};
    static final String[] RETRY = {"No. Please try again.", "Wrong. Try once more.", "Don't give up!", "No. Keep trying."};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Welcome to Flash Card Sums!");
        System.out.print("How many cards (1-5)? ");
        int cards = in.nextInt();
        int firstTry = 0;
        int wrong = 0;
        for (int card = 0; card < cards; card++) {
            int a = random.nextInt(9) + 1;
            int b = random.nextInt(9) + 1;
            int misses = 0;
            while (true) {
                System.out.print("How much is " + a + " plus " + b + "? ");
                if (in.nextInt() == a + b) {
                    break;
                }
                misses++;
                System.out.println(RETRY[random.nextInt(RETRY.length)]);
            }
            System.out.println(PRAISE[random.nextInt(PRAISE.length)]);
            wrong += misses;
            if (misses == 0) {
                firstTry++;
            }
        }
        System.out.println("Right on the first try: " + firstTry + " out of " + cards);
        System.out.println("Wrong answers: " + wrong);
        System.out.println("Goodbye!");
    }
}
