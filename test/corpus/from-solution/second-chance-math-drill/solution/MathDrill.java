import java.util.Random;
import java.util.Scanner;

public class MathDrill {
    static final Scanner in = new Scanner(System.in);

    static int readInRange(String prompt, int low, int high, String error) {
        while (true) {
            System.out.print(prompt);
            int value = in.nextInt();
            if (value >= low && value <= high) {
                return value;
            }
            System.out.println(error);
        }
    }

    public static void main(String[] args) {
        Random random = new Random();
        System.out.println("Welcome to the math drill!");
        boolean adding = readInRange("Choose an operation (1 = addition, 2 = subtraction): ",
                1, 2, "That is not a choice.") == 1;
        int problems = readInRange("How many problems (1-5)? ", 1, 5, "That number is out of range.");

        int points = 0;
        for (int i = 0; i < problems; i++) {
            int a = random.nextInt(10);
            int b = random.nextInt(10);
            if (!adding && a < b) {
                int temp = a;
                a = b;
                b = temp;
            }
            int result = adding ? a + b : a - b;

            System.out.print("What is " + a + (adding ? " + " : " - ") + b + "? ");
            if (in.nextInt() == result) {
                System.out.println("Correct!");
                points += 2;
                continue;
            }
            System.out.println("Wrong.");
            System.out.print("Second attempt: ");
            if (in.nextInt() == result) {
                System.out.println("Correct!");
                points += 1;
            } else {
                System.out.println("Wrong. The answer is " + result + ".");
            }
        }
        System.out.println("You earned " + points + " out of " + 2 * problems + " points.");
        System.out.println("Keep practicing!");
    }
}
