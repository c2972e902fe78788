import java.util.Scanner;
public class Report {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] a = new int[201];
        int n = 0, total = 0, x, b = 0;
        do {
            System.out.print("Sales for store " + (n + 1) + " (-1 to finish): ");
            x = sc.nextInt();
            total += x;
            if (x != -1) a[n++] = x;
        } while (x != -1);
        if (n == 0) { System.out.println("No sales were entered."); return; }
        System.out.println("Store   Sales");
        for (int i = 0; i < n; i++) {
            System.out.println((i + 1) + "       " + a[i]);
            if (a[i] > a[b]) b = i;
        }
        System.out.printf("Total: $%d\nAverage: $%.2f\nBest store: %d\nSales chart\n", total, total * 1.0 / n, b + 1);
        for (int i = 0; i < n; i++) {
            System.out.print("Store " + (i + 1) + ": ");
            for (int j = 0; j <= a[i] / 100; j++) System.out.print("*");
            System.out.println();
        }
    }
}
