import java.util.Scanner;

public class DiceStats {
    public static int rollDie() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.println("This program compares simulated dice with the theory.");
        int n;
        boolean ok;
        do {
            System.out.println("Enter the number of rolls to simulate:");
            n = console.nextInt();
            ok = n >= 10 && n <= 5000;
            if (!ok) System.out.println(n + " is not allowed (10 to 5000 only).");
        } while (!ok);

        int[] results = new int[11];
        int same = 0;
        for (int r = 1; r <= n; r++) {
            int red = rollDie();
            int blue = rollDie();
            results[red + blue - 2]++;
            if (red == blue) same++;
        }
        System.out.println("Results after " + n + " rolls");
        System.out.println("SUM   TIMES   ACTUAL   EXPECTED");
        int max = -1, maxSum = 0;
        for (int i = 0; i < results.length; i++) {
            double expected = (6 - Math.abs(i - 5)) * 100.0 / 36;
            System.out.printf("%-5d %-7d %5.1f%%   %5.1f%%%n", i + 2, results[i], (double) results[i] / n * 100, expected);
            if (results[i] > max) {
                max = results[i];
                maxSum = i + 2;
            }
        }
        System.out.println("The sum rolled most often was " + maxSum + ".");
        System.out.println("There were " + same + " doubles.");
    }
}
