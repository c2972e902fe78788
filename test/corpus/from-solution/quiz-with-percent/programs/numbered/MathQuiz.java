import java.util.Scanner;

public class MathQuiz {
    public static void main(String[] args) {
        final int QUESTIONS = 10;
        Scanner input = new Scanner(System.in);
        int correct = 0;
        for (int q = 1; q <= QUESTIONS; q++) {
            boolean add = Math.random() < 0.5;
            int n1 = (int) (Math.random() * 10 + 1);
            int n2 = (int) (Math.random() * 10 + 1);
            if (!add && n1 < n2) {
                int temp = n1;
                n1 = n2;
                n2 = temp;
            }
            int result = add ? n1 + n2 : n1 - n2;
            String text = n1 + (add ? " + " : " - ") + n2;
            System.out.print("Question " + q + ": " + text + " = ");
            if (input.nextInt() == result) {
                System.out.println("You are correct!");
                correct++;
            } else
                System.out.println("Your answer is wrong.\n" + text + " should be " + result);
        }
        double percent = (double) correct / QUESTIONS * 100;
        System.out.println("\nCorrect count is " + correct);
        System.out.printf("Thats %.1f%%%n", percent);
        if (percent >= 80) System.out.println("Excelent work");
        else if (percent >= 50) System.out.println("Good work");
        else System.out.println("You need more practice");
    }
}
