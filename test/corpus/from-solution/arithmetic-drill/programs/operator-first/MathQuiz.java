import java.util.Scanner;

public class MathQuiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("===== MATH QUIZ =====");
        System.out.println("Enter the number of questions:");
        int total = in.nextInt();
        while (total < 1 || total > 20) {
            System.out.println("Invalid! It has to be between 1 and 20. Try again:");
            total = in.nextInt();
        }
        int right = 0;
        for (int i = 0; i < total; i++) {
            int type = (int) (Math.random() * 3);
            int x = (int) (Math.random() * 12) + 1;
            int y = (int) (Math.random() * 12) + 1;
            int result;
            if (type == 0) {
                System.out.println("What is " + x + " + " + y + "?");
                result = x + y;
            } else if (type == 1) {
                System.out.println("What is " + Math.max(x, y) + " - " + Math.min(x, y) + "?");
                result = Math.abs(x - y);
            } else {
                System.out.println("What is " + x + " * " + y + "?");
                result = x * y;
            }
            if (in.nextInt() == result) {
                System.out.println("That's right!");
                right++;
            } else {
                System.out.println("Sorry, the correct answer was " + result);
            }
        }
        double p = right * 100.0 / total;
        System.out.println("Correct: " + right);
        System.out.println("Questions: " + total);
        System.out.printf("Percentage: %.1f%%\n", p);
        if (p < 50) System.out.println("Keep practicing!");
        else if (p < 80) System.out.println("Good job!");
        else System.out.println("Excellent work!");
    }
}
