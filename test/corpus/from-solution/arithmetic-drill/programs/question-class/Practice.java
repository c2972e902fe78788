import java.util.Random;
import java.util.Scanner;

class Question {
    int a, b, op;

    Question() {
        Random gen = new Random();
        while (a == 0) a = gen.nextInt(13);
        while (b == 0) b = gen.nextInt(13);
        op = gen.nextInt(3);
        if (op == 1 && a < b) {
            int old = a;
            a = b;
            b = old;
        }
    }

    int answer() {
        if (op == 0) return a + b;
        if (op == 1) return a - b;
        return a * b;
    }

    public String toString() {
        return a + " " + "+-*".charAt(op) + " " + b + " = ";
    }
}

public class Practice {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Quiz length (1-20): ");
        int length = s.nextInt();
        while (!(length > 0 && length < 21)) {
            System.out.print("Invalid length. Quiz length (1-20): ");
            length = s.nextInt();
        }
        int marks = 0;
        for (int k = 0; k < length; k++) {
            Question q = new Question();
            System.out.print(q);
            boolean ok = s.nextInt() == q.answer();
            if (ok) marks++;
            System.out.println(ok ? "Correct :)" : "Wrong :( it should be " + q.answer());
        }
        double percent = (marks * 100.0) / length;
        System.out.printf("Result: %d out of %d, or %.1f%%%n", marks, length, percent);
        if (percent >= 80.0) System.out.println("Excellent.");
        if (percent >= 50.0 && percent < 80.0) System.out.println("Good.");
        if (percent < 50.0) System.out.println("Keep practicing.");
        System.out.println("See you next time.");
    }
}
