import java.util.Random;
import java.util.Scanner;

public class Quiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int right = 0, streak = 0, best = 0;
        for (int q = 0; q < 6; q++) {
            int a = 10 + random.nextInt(41), b = 2 + random.nextInt(4);
            System.out.print("What is the remainder of " + a + " divided by " + b + "? ");
            if (in.nextInt() == a % b) {
                System.out.println("Correct!");
                right++;
                best = Math.max(best, ++streak);
            } else {
                System.out.println("Wrong, it is " + a % b + ".");
                streak = 0;
            }
        }
        System.out.println("Right: " + right + " out of 6");
        System.out.println("Longest streak: " + best);
        System.out.println(right >= 3 ? "You passed." : "Keep practising.");
    }
}
