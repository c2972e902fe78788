import java.util.Random;
import java.util.Scanner;

public class Dice {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random r = new Random();
        while (true) {
            System.out.println("Number of dice:");
            int n = kb.nextInt();
            if (n < 1 || n > 6) {
                System.out.println("Must be between 1 and 6.");
                continue;
            }
            int total = 0;
            System.out.print("Your dice: ");
            for (int i = 0; i < n; i++) {
                int face = r.nextInt(6);
                total += face;
                System.out.print(face + " ");
            }
            System.out.println("\nTotal = " + total);
            System.out.println("Roll again? (y/n)");
            if (kb.next().equals("n")) break;
        }
    }
}
