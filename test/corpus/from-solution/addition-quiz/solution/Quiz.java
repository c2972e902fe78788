import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int score = 0;
        for (int i = 1; i <= 5; i++) {
            int a = r.nextInt(20) + 1, b = r.nextInt(20) + 1;
            boolean add = r.nextInt(2) == 0;
            int answer = add ? a + b : a - b;
            System.out.print("Question " + i + ": " + a + (add ? " + " : " - ") + b + " = ");
            if (in.nextInt() == answer) { score++; System.out.println("Correct!"); }
            else System.out.println("Wrong. The answer is " + answer);
        }
        System.out.println("Score: " + score + " out of 5");
        System.out.println(score == 5 ? "Excellent!" : score >= 3 ? "Good job." : "Keep practicing.");
    }
}
