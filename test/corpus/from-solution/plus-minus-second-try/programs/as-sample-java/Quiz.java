import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int score = 0;
        for (int i = 0; i < 4; i++) {
            int a = r.nextInt(5) + 1, b = r.nextInt(5) + 1, ans;
            if (r.nextBoolean()) {
                ans = a + b;
                System.out.print("What is " + a + " + " + b + "? ");
            } else {
                ans = Math.abs(a - b);
                System.out.print("What is " + Math.max(a, b) + " - " + Math.min(a, b) + "? ");
            }
            if (in.nextInt() == ans) { score += 10; System.out.println("Correct!"); }
            else {
                System.out.print("Not quite. Try again: ");
                if (in.nextInt() == ans) { score += 5; System.out.println("Correct!"); }
                else System.out.println("Sorry, the answer is " + ans + ".");
            }
        }
        System.out.println("Your score is " + score + " out of 40.");
    }
}
