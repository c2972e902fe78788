import java.util.Scanner;

public class Sums {
    static Scanner input = new Scanner(System.in);

    static int howMany() {
        System.out.println("How many sums do you want to try?");
        int n = input.nextInt();
        if (n >= 1 && n <= 20) return n;
        System.out.println("Invalid number, choose 1 to 20.");
        return howMany();
    }

    static int check(int a, String op, int b, int answer) {
        System.out.println(a + " " + op + " " + b + " = ?");
        if (input.nextInt() == answer) {
            System.out.println("Correct answer!");
            return 1;
        }
        System.out.println("Wrong answer! It was " + answer + ".");
        return 0;
    }

    public static void main(String[] args) {
        int n = howMany();
        int score = 0;
        for (int i = n; i > 0; i--) {
            int a = (int) (Math.random() * 12 + 1);
            int b = (int) (Math.random() * 12 + 1);
            int c = (int) (Math.random() * 3 + 1);
            if (c == 1) score += check(a, "+", b, a + b);
            else if (c == 2) score += check(a, "*", b, a * b);
            else if (a > b) score += check(a, "-", b, a - b);
            else score += check(b, "-", a, b - a);
        }
        double percentage = 100.0 * score / n;
        System.out.printf("Score: %d/%d%nPercent: %.1f%n", score, n, percentage);
        if (percentage > 80) System.out.println("Excellent");
        else if (percentage >= 50) System.out.println("Good");
        else System.out.println("Keep practicing");
    }
}
