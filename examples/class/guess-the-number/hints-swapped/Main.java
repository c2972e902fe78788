import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int hidden = new Random().nextInt(100) + 1;
        System.out.println("I have picked a number from 1 to 100. You have 7 tries.");

        for (int i = 0; i < 7; i++) {
            System.out.print("Your guess: ");
            int guess = input.nextInt();
            if (hidden < guess) {
                System.out.println("Too low.");
            } else if (hidden > guess) {
                System.out.println("Too high.");
            } else {
                System.out.println("Correct! Tries used: " + (i + 1));
                return;
            }
        }
        System.out.println("Out of tries. The number was " + hidden + ".");
    }
}
