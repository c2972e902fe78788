import java.util.Random;
import java.util.Scanner;

public class FactorQuiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int count, right = 0, score = 0;
        do {
            System.out.print("How many questions (3-8)? ");
            count = in.nextInt();
        } while (count < 3 || count > 8);
        for (int i = 0; i < count; i++) {
            int shown = 2 + random.nextInt(8), hidden = 2 + random.nextInt(4);
            System.out.println(shown + " x ? = " + shown * hidden);
            System.out.print("Missing number: ");
            if (in.nextInt() == hidden) {
                System.out.println("Right!");
                right++;
                score += 5;
            } else {
                System.out.println("Wrong, it was " + hidden + ".");
                score--;
            }
        }
        System.out.println("You got " + right + " of " + count + " right.");
        System.out.println("Score: " + score);
        System.out.println(2 * right >= count ? "Passed" : "Keep practicing");
    }
}
