import java.util.Random;
import java.util.Scanner;

public class Tutor {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();

    static int choose(String prompt, int max) {
        System.out.print(prompt);
        int n = in.nextInt();
        while (n < 1 || n > max) {
            System.out.println("That is not a valid choice.");
            System.out.print(prompt);
            n = in.nextInt();
        }
        return n;
    }

    static int number(int level) {
        if (level == 1) return rand.nextInt(9) + 1;
        return rand.nextInt(90) + 10;
    }

    public static void main(String[] args) {
        int level = choose("Difficulty level (1 or 2): ", 2);
        System.out.println("1 = addition, 2 = subtraction, 3 = multiplication, 4 = mixed");
        int op = choose("Choose the operation: ", 4);
        int right = 0;
        for (int i = 0; i < 8; i++) {
            int a = number(level), b = number(level), answer;
            int kind = op == 4 ? rand.nextInt(3) + 1 : op;
            if (kind == 1) {
                System.out.print("How much is " + a + " + " + b + "? ");
                answer = a + b;
            } else if (kind == 2) {
                System.out.print("How much is " + Math.max(a, b) + " - " + Math.min(a, b) + "? ");
                answer = Math.abs(a - b);
            } else {
                System.out.print("How much is " + a + " * " + b + "? ");
                answer = a * b;
            }
            if (in.nextInt() == answer) {
                System.out.println("Correct!");
                right++;
            } else {
                System.out.println("Wrong. The answer is " + answer + ".");
            }
        }
        System.out.println("Right answers: " + right);
        System.out.printf("Score: %.1f%%%n", right / 8.0 * 100);
        if (right >= 6) System.out.println("You are ready for the next level.");
        else System.out.println("Please ask your teacher for extra help.");
    }
}
