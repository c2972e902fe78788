import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Scores {
    static void show(String label, int[] scores) {
        System.out.print(label);
        for (int s : scores) {
            System.out.print(" " + s);
        }
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();

        System.out.print("How many scores (2-20)? ");
        int n = in.nextInt();
        while (n < 2 || n > 20) {
            System.out.println("Please enter a number from 2 to 20.");
            System.out.print("How many scores (2-20)? ");
            n = in.nextInt();
        }
        System.out.print("Top mark? ");
        int top = in.nextInt();

        int[] scores = new int[n];
        int total = 0;
        for (int i = 0; i < n; i++) {
            scores[i] = random.nextInt(top) + 1;
            total += scores[i];
        }
        show("Unsorted:", scores);
        Arrays.sort(scores);
        show("Sorted:", scores);

        double median = n % 2 == 1 ? scores[n / 2] : (scores[n / 2 - 1] + scores[n / 2]) / 2.0;
        System.out.println("Lowest: " + scores[0]);
        System.out.println("Highest: " + scores[n - 1]);
        System.out.printf("Mean: %.2f%n", (double) total / n);
        System.out.printf("Median: %.1f%n", median);
        System.out.println("Done.");
    }
}
