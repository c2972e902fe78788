import java.util.Random;
import java.util.Scanner;

public class Doubles {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int rolls;
        while (true) {
            System.out.print("How many rolls? ");
            rolls = in.nextInt();
            if (rolls >= 1 && rolls <= 20) break;
            System.out.println("That is out of range.");
        }
        int doubles = 0, sevens = 0, total = 0;
        for (int i = 0; i < rolls; i++) {
            int a = random.nextInt(6) + 1, b = random.nextInt(6) + 1;
            System.out.println("Rolled " + a + " and " + b + ", sum " + (a + b));
            if (a == b) {
                System.out.println("A double!");
                doubles++;
            }
            if (a + b == 7) sevens++;
            total += a + b;
        }
        System.out.println("Doubles: " + doubles);
        System.out.println("Sevens: " + sevens);
        System.out.printf("Average sum: %.2f%n", (double) total / rolls);
    }
}
