import java.util.*;
public class MathTest {
    public static void main(String[] args) {
        Random r = new Random();
        Scanner in = new Scanner(System.in);
        int[] d = new int[5], q = new int[5], hits = new int[2];
        for (int i = 0; i < 5; i++) d[i] = 2 + r.nextInt(8);
        for (int i = 0; i < 5; i++) q[i] = 1 + r.nextInt(6);
        for (int i = 0; i < 5; i++) {
            System.out.printf("----- Question %d -----%n%d / %d%n", i + 1, d[i] * q[i], d[i]);
            boolean ok = false;
            for (int t = 0; t < 2 && !ok; t++) {
                System.out.print("Attempt " + (t + 1) + ": ");
                ok = in.nextInt() == q[i];
                System.out.println(ok ? "CORRECT" : "INCORRECT");
                if (ok) hits[t]++;
            }
            if (!ok) System.out.println("Solution: " + q[i]);
        }
        int sc = 2 * hits[0] + hits[1];
        System.out.println("REPORT\nFirst try: " + hits[0] + "\nSecond try: " + hits[1] + "\nScore: " + sc + " / 10");
        System.out.println("Comment: " + (sc < 4 ? "Needs practice" : sc < 8 ? "Satisfactory" : "Excellent"));
    }
}
