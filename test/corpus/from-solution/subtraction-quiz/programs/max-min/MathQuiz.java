import java.util.*;

public class MathQuiz {
    static Scanner console = new Scanner(System.in);
    static Random r = new Random();

    public static int question() {
        int n1 = r.nextInt(10), n2 = r.nextInt(10);
        int big = Math.max(n1, n2), small = Math.min(n1, n2);
        System.out.println("Solve: " + big + " - " + small);
        System.out.print("Your answer: ");
        int reply = console.nextInt();
        if (reply == big - small) {
            System.out.println("Thats right, " + big + " - " + small + " = " + reply);
            return 1;
        }
        System.out.println("Sorry, " + reply + " is incorrect. The correct answer was " + (big - small));
        return 0;
    }

    public static void main(String[] args) {
        System.out.println("Welcome to 1st grade math! There are 5 questions.");
        int total = 0;
        for (int i = 0; i < 5; i++) total += question();
        System.out.println("Number correct: " + total);
        System.out.println("Percent: " + total * 20);
    }
}
