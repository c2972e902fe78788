import java.util.Random;
import java.util.Scanner;

public class SequenceQuiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int score = 0;
        System.out.println("Sequence quiz");
        for (int q = 0; q < 5; q++) {
            int first = random.nextInt(5) + 1;
            int step = random.nextInt(3) + 2;
            int answer = first + 3 * step;
            System.out.print("What comes after " + first + ", " + (first + step) + ", " + (first + 2 * step) + "? ");
            if (in.nextInt() == answer) {
                System.out.println("Correct!");
                score += 2;
                continue;
            }
            System.out.println("Not quite. The step is " + step + ".");
            System.out.print("Try once more: ");
            if (in.nextInt() == answer) {
                System.out.println("Correct!");
                score += 1;
            } else {
                System.out.println("The answer was " + answer + ".");
            }
        }
        System.out.println("Score: " + score);
        System.out.println(score >= 4 ? "You passed." : "You need more practice.");
    }
}
