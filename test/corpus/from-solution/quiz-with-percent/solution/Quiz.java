import java.util.Random;
import java.util.Scanner;

public class Quiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int score = 0;
        System.out.println("Arithmetic quiz");
        for (int i = 0; i < 10; i++) {
            int a = random.nextInt(10) + 1, b = random.nextInt(10) + 1;
            int answer;
            if (random.nextInt(2) == 0) {
                answer = a + b;
                System.out.print("What is " + a + " + " + b + "? ");
            } else {
                answer = Math.abs(a - b);
                System.out.print("What is " + Math.max(a, b) + " - " + Math.min(a, b) + "? ");
            }
            if (in.nextInt() == answer) {
                score++;
                System.out.println("Correct!");
            } else {
                System.out.println("Wrong. The answer is " + answer + ".");
            }
        }
        System.out.println("You got " + score + " right.");
        System.out.println("Percentage: " + score * 10 + "%");
        if (score >= 8) System.out.println("Excellent!");
        else if (score >= 5) System.out.println("Good.");
        else System.out.println("Please practice more.");
    }
}
