import java.util.Random;
import java.util.Scanner;

public class TimesQuiz {
    static final int MAX_QUESTIONS = 6;

    static int readCount(Scanner in) {
        while (true) {
            System.out.print("How many questions (1-6)? ");
            int count = in.nextInt();
            if (count >= 1 && count <= MAX_QUESTIONS) {
                return count;
            }
            System.out.println("Please enter a number from 1 to 6.");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        System.out.println("Welcome to the Times Quiz!");
        int count = readCount(in);
        int score = 0;
        for (int i = 1; i <= count; i++) {
            int a = random.nextInt(5) + 2;
            int b = random.nextInt(5) + 2;
            boolean add = random.nextInt(2) == 0;
            int expected = add ? a + b : a * b;
            System.out.println("Question " + i + ": What is " + a + (add ? " + " : " x ") + b + "?");
            System.out.print("Your answer: ");
            if (in.nextInt() == expected) {
                System.out.println("Correct!");
                score++;
            } else {
                System.out.println("Wrong. The answer is " + expected + ".");
            }
        }
        int percent = 100 * score / count;
        System.out.println("You got " + score + " out of " + count + " (" + percent + "%).");
        if (percent == 100) {
            System.out.println("Perfect score!");
        } else if (percent >= 50) {
            System.out.println("Good work.");
        } else {
            System.out.println("Keep practicing.");
        }
    }
}
