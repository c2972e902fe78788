import java.util.Scanner;
public class Rainfall {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many months (3-8)? ");
        int n = in.nextInt(), hi = 0, lo = 0, dry = 0;
        double[] r = new double[n]; double t = 0;
        for (int i = 0; i < n; i++) {
            do {
                System.out.print("Rainfall for month " + (i+1) + ": ");
                r[i] = in.nextDouble();
                if (r[i] < 0) System.out.println("Rainfall cannot be negative.");
            } while (r[i] < 0);
            t += r[i];
            if (r[i] > r[hi]) hi = i;
            if (r[i] < r[lo]) lo = i;
            if (r[i] < 2) dry++;
        }
        System.out.printf("Total: %.2f%nAverage: %.2f%n", t, t/n);
        System.out.printf("Wettest: month %d (%.2f)%nDriest: month %d (%.2f)%n", hi+1, r[hi], lo+1, r[lo]);
        System.out.println("Months under 2 inches: " + dry);
    }
}
