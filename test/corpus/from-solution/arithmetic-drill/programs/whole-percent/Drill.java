import java.util.*;

public class Drill {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        System.out.print("How many questions? ");
        int n = scan.nextInt();
        while (n < 1 || n > 20) {
            System.out.println("Must be from 1 to 20.");
            System.out.print("How many questions? ");
            n = scan.nextInt();
        }
        int correct = 0;
        for (int i = 1; i <= n; i++) {
            int num1 = rand.nextInt(12) + 1;
            int num2 = rand.nextInt(12) + 1;
            int op = rand.nextInt(3);
            int ans = 0;
            System.out.print("#" + i + ": ");
            switch (op) {
                case 0 -> { System.out.print(num1 + " + " + num2); ans = num1 + num2; }
                case 1 -> {
                    int big = Math.max(num1, num2), small = Math.min(num1, num2);
                    System.out.print(big + " - " + small);
                    ans = big - small;
                }
                case 2 -> { System.out.print(num1 + " * " + num2); ans = num1 * num2; }
            }
            System.out.print(" = ");
            if (scan.nextInt() == ans) {
                correct++;
                System.out.println("Correct!");
            } else System.out.println("Incorrect, the answer is " + ans);
        }
        double percent = correct * 100 / n;
        System.out.printf("You scored %d out of %d: %.1f%%\n", correct, n, percent);
        if (percent >= 80) System.out.println("Excellent");
        else if (percent >= 50) System.out.println("Good");
        else System.out.println("Keep practicing");
    }
}
