import java.util.*;
public class MathQuiz {
    static int roll() { return new Random().nextInt(10) + 1; }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int good = 0, bad = 0;
        for (;;) {
            System.out.println("1 - Addition\n2 - Subtraction\n3 - Multiplication\n4 - Quit\nPlease choose:");
            int m = kb.nextInt();
            if (m == 4) break;
            if (m < 1 || m > 4) { System.out.println("Invalid option"); continue; }
            int a, b;
            do { a = roll(); b = roll(); } while (m == 2 && b > a);
            int[] results = {0, a + b, a - b, a * b};
            boolean ok = false;
            for (int t = 1; t <= 3 && !ok; t++) {
                if (t > 1) System.out.println("Not quite. Try again!");
                System.out.printf("(try %d) %d %c %d = ?%n", t, a, " +-*".charAt(m), b);
                ok = kb.nextInt() == results[m];
            }
            if (ok) { good++; System.out.println("Correct :)"); }
            else { bad++; System.out.println("The correct answer was " + results[m] + " :("); }
        }
        System.out.println("=== REPORT CARD ===\nSolved: " + good + "\nMissed: " + bad + "\nTotal: " + (good + bad));
        if (good + bad > 0) {
            System.out.println("Grade: " + 100 * good / (good + bad) + "%");
            System.out.println(good > bad ? "Gold star!" : "Keep practising.");
        }
    }
}
