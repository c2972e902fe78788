import java.util.Scanner;
public class Steps {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Daily goal: ");
        int goal = in.nextInt();
        System.out.print("Number of days: ");
        int n = in.nextInt();
        while (n < 1 || n > 7) {
            System.out.print("Enter 1 to 7.\nNumber of days: ");
            n = in.nextInt();
        }
        int[] a = new int[n];
        int total = 0, best = 0, met = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Steps on day " + (i + 1) + ": ");
            a[i] = in.nextInt();
            total += a[i];
            if (a[i] > a[best]) best = i;
            if (a[i] >= goal) met++;
        }
        for (int i = 0; i < n; i++) System.out.printf("Day %d %6d %s%n", i + 1, a[i], "*".repeat(a[i] / 1000));
        System.out.printf("Total: %d%nAverage: %.1f%nBest day: %d%nDays at goal: %d%n", total, total / (double) n, best + 1, met);
    }
}
