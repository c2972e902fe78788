import java.util.*;

public class FlashCards {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int n;
        do {
            System.out.print("How many cards? ");
            n = sc.nextInt();
            if (n <= 0 || n > 20) System.out.println("Error: 1 to 20 only.");
        } while (n <= 0 || n > 20);

        String[] front = new String[n];
        int[] back = new int[n];
        char[] signs = {'*', '+', '-'};
        for (int i = 0; i < n; i++) {
            int a = r.nextInt(1, 13);
            char sign = signs[r.nextInt(signs.length)];
            int b = r.nextInt(1, 13);
            if (sign == '-' && b > a) {
                int temp = a;
                a = b;
                b = temp;
            }
            front[i] = a + " " + sign + " " + b;
            switch (sign) {
                case '+': back[i] = a + b; break;
                case '-': back[i] = a - b; break;
                default: back[i] = a * b;
            }
        }
        int score = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Card " + (i + 1) + " of " + n + ":  " + front[i] + " = ");
            if (sc.nextInt() == back[i]) {
                score++;
                System.out.println("Correct.");
            } else {
                System.out.println("Incorrect. " + front[i] + " = " + back[i]);
            }
            System.out.println("Score so far: " + score);
        }
        double pct = 100.0 * score / n;
        System.out.println("Final score " + score + "/" + n + " = " + String.format("%.1f", pct) + "%");
        System.out.println(pct >= 80 ? "Excellent" : pct >= 50 ? "Good" : "Keep practicing");
    }
}
