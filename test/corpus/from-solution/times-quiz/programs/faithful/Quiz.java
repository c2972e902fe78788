import java.util.*;

public class Quiz {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        int numRight = 0;

        System.out.println("Welcome to the Times Quiz!");
        System.out.print("How many questions (1-6)? ");
        int total = keyboard.nextInt();
        while (total < 1 || total > 6) {
            System.out.println("Please enter a number from 1 to 6.");
            System.out.print("How many questions (1-6)? ");
            total = keyboard.nextInt();
        }

        for (int q = 0; q < total; q++) {
            int num1 = 2 + rand.nextInt(5);
            int num2 = 2 + rand.nextInt(5);
            int op = rand.nextInt(2);
            int real;
            if (op == 0) {
                real = num1 + num2;
                System.out.printf("Question %d: What is %d + %d?%n", q + 1, num1, num2);
            } else {
                real = num1 * num2;
                System.out.printf("Question %d: What is %d x %d?%n", q + 1, num1, num2);
            }
            System.out.print("Your answer: ");
            int typed = keyboard.nextInt();
            if (typed != real) {
                System.out.println("Wrong. The answer is " + real + ".");
            } else {
                numRight = numRight + 1;
                System.out.println("Correct!");
            }
        }

        // results
        int pct = numRight * 100 / total;
        System.out.printf("You got %d out of %d (%d%%).%n", numRight, total, pct);
        if (pct < 50)
            System.out.println("Keep practicing.");
        else if (pct < 100)
            System.out.println("Good work.");
        else
            System.out.println("Perfect score!");
    }
}
