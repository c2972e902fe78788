import java.util.Scanner;

public class SubtractionQuizLoop {
    public static void main(String[] args) {
        final int QUESTIONS = 5;
        Scanner input = new Scanner(System.in);
        int correct = 0;
        for (int i = 0; i < QUESTIONS; i++) {
            int a = (int) (Math.random() * 10);
            int b = (int) (Math.random() * 10);
            if (a < b) {
                int temp = a;
                a = b;
                b = temp;
            }
            System.out.print("What is " + a + " - " + b + "? ");
            if (input.nextInt() == a - b) {
                System.out.println("You are correct!");
                correct++;
            } else {
                System.out.println("Your answer is wrong.");
                System.out.println(a + " - " + b + " should be " + (a - b));
            }
        }
        System.out.println("Correct count is " + correct);
        System.out.println("Score: " + correct * 100 / QUESTIONS + "%");
    }
}
