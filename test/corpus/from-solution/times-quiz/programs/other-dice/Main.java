import java.util.Scanner;

public class Main {
    static int roll(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to the Times Quiz!");
        int n = 0;
        boolean ok = false;
        while (!ok) {
            System.out.print("How many questions (1-6)? ");
            n = s.nextInt();
            ok = 1 <= n && n <= 6;
            if (!ok) System.out.println("Please enter a number from 1 to 6.");
        }
        int misses = 0;
        int k = 0;
        while (k < n) {
            k++;
            int x = roll(2, 6);
            int y = roll(2, 6);
            String symbol = "x";
            int z = x * y;
            if (Math.random() < 0.5) {
                symbol = "+";
                z = x + y;
            }
            System.out.println("Question " + k + ": What is " + x + " " + symbol + " " + y + "?");
            System.out.print("Your answer: ");
            if (s.nextInt() == z) {
                System.out.println("Correct!");
            } else {
                misses++;
                System.out.println("Wrong. The answer is " + z + ".");
            }
        }
        int hits = n - misses;
        System.out.println("You got " + hits + " out of " + n + " (" + (100 * hits / n) + "%).");
        if (misses == 0) System.out.println("Perfect score!");
        else if (hits >= misses) System.out.println("Good work.");
        else System.out.println("Keep practicing.");
    }
}
