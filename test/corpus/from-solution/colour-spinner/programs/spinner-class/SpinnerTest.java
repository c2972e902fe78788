import java.util.*;
class Spinner {
    private Random r = new Random();
    public int spin() {
        double d = r.nextDouble();
        if (d < 0.5) return 0;
        if (d < 0.875) return 1;
        return 2;
    }
}
public class SpinnerTest {
    public static void main(String[] args) {
        String[] names = {"RED", "BLUE", "GREEN"};
        Scanner in = new Scanner(System.in);
        int n;
        do {
            System.out.print("Number of trials (1-40): ");
            n = in.nextInt();
            if (n < 1 || n > 40) System.out.println("ERROR: not in range");
        } while (n < 1 || n > 40);
        Spinner s = new Spinner();
        int[] freq = new int[3];
        int prev = -1, cur = 0, max = 0;
        for (int i = 0; i < n; i++) {
            int v = s.spin();
            System.out.println("Trial " + (i + 1) + ": " + names[v]);
            freq[v]++;
            if (v == prev) cur++; else cur = 1;
            max = Math.max(max, cur);
            prev = v;
        }
        System.out.println("\nColor   Count  Percent");
        System.out.println("----------------------");
        for (int i = 0; i < 3; i++)
            System.out.printf("%-7s %5d %7.1f%%%n", names[i], freq[i], freq[i] * 100.0 / n);
        System.out.println("Longest run = " + max);
    }
}
