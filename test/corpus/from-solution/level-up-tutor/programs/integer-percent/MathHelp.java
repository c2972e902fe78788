import java.util.*;
public class MathHelp {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.print("Level (1 or 2): ");
        int level = in.nextInt();
        while (level < 1 || level > 2) {
            System.out.print("Invalid, enter level again: ");
            level = in.nextInt();
        }
        System.out.print("1 add, 2 subtract, 3 multiply, 4 mixed: ");
        int op = in.nextInt();
        while (op < 1 || op > 4) {
            System.out.print("Invalid, enter operation again: ");
            op = in.nextInt();
        }
        int correct = 0, base = level == 1 ? 1 : 10;
        for (int i = 0; i < 8; i++) {
            int a = base + r.nextInt(base * 9), b = base + r.nextInt(base * 9);
            int k = op == 4 ? r.nextInt(3) : op - 1;
            if (k == 1 && a < b) { int t = a; a = b; b = t; }
            int[] ans = {a + b, a - b, a * b};
            System.out.print("What is " + a + " " + "+-*".charAt(k) + " " + b + "? ");
            if (in.nextInt() == ans[k]) { System.out.println("Correct!"); correct++; }
            else System.out.println("Wrong, the answer is " + ans[k]);
        }
        double percent = correct / 8 * 100;
        System.out.println("Correct: " + correct);
        System.out.println("Score: " + percent + "%");
        if (percent >= 75) System.out.println("Ready for the next level!");
        else System.out.println("Ask your teacher for help.");
    }
}
