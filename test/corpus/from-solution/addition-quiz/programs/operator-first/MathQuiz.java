import java.util.*;
public class MathQuiz {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        System.out.println("MATH QUIZ 3000\n5 questions. No calculators!!");
        int right = 0;
        for (int i = 0; i < 5; i++) {
            boolean plus = r.nextBoolean();
            int x = r.nextInt(20) + 1, y = r.nextInt(20) + 1, z;
            if (plus) { z = x + y; System.out.println("What is " + x + " + " + y + "?"); }
            else { z = x - y; System.out.println("What is " + x + " - " + y + "?"); }
            if (s.nextInt() == z) { right++; System.out.println("Thats right"); }
            else System.out.println("Not right, it's " + z);
        }
        System.out.println("You got " + right + "/5 (" + right * 20 + "%)");
        if (right == 5) System.out.println("Genius!");
        else if (right > 2) System.out.println("Not bad");
        else System.out.println("Go study");
    }
}
