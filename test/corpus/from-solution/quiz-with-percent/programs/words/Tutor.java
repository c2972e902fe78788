import java.util.*;

public class Tutor {
    static Random r = new Random();
    static Scanner kb = new Scanner(System.in);

    static boolean ask() {
        int x = 1 + r.nextInt(10), y = 1 + r.nextInt(10), ans;
        if (r.nextBoolean()) {
            System.out.println("How much is " + x + " plus " + y + "?");
            ans = x + y;
        } else {
            int big = Math.max(x, y), small = Math.min(x, y);
            System.out.println("How much is " + big + " minus " + small + "?");
            ans = big - small;
        }
        int user = Integer.parseInt(kb.nextLine().trim());
        System.out.println(user == ans ? "Yes, thats right." : "No, it was " + ans + ".");
        return user == ans;
    }

    public static void main(String[] args) {
        System.out.println("Welcome to the Math Tutor! There are 10 problems.");
        int right = 0, wrong = 0;
        while (right + wrong < 10) {
            if (ask()) right++;
            else wrong++;
        }
        System.out.println("Right: " + right + "  Wrong: " + wrong + "  Grade: " + right * 10 + "%");
        if (right < 5) System.out.println("Keep practicing!");
        else if (right < 8) System.out.println("Good job!");
        else System.out.println("Excellent job!");
    }
}
