import java.util.Random;
import java.util.Scanner;

public class AdditionPractice {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int right = 0;
        System.out.println("Addition practice");
        for (int i = 0; i < 5; i++) {
            int a = random.nextInt(5) + 1, b = random.nextInt(5) + 1;
            System.out.print("What is " + a + " + " + b + "? ");
            if (in.nextInt() == a + b) {
                right++;
                System.out.println("Correct!");
            } else System.out.println("Wrong. The answer is " + (a + b));
        }
        System.out.println("You got " + right + " out of 5");
        System.out.println("Score: " + right * 20 + "%");
        System.out.println(right >= 2 ? "You passed." : "Keep practicing.");
    }
}
