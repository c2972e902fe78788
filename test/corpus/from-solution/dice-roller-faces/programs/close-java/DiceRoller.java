import java.util.Random;
import java.util.Scanner;

public class DiceRoller {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        String again;
        do {
            System.out.print("How many dice (1-6)? ");
            int n = in.nextInt();
            while (n < 1 || n > 6) {
                System.out.println("Please choose from 1 to 6 dice.");
                System.out.print("How many dice (1-6)? ");
                n = in.nextInt();
            }
            int total = 0;
            for (int i = 1; i <= n; i++) {
                int d = rand.nextInt(6) + 1;
                System.out.println("Die " + i + ": " + d);
                total += d;
            }
            System.out.println("Total: " + total);
            System.out.print("Roll again (y/n)? ");
            again = in.next();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Thanks for rolling!");
    }
}
