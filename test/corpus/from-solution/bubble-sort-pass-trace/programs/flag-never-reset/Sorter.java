import java.util.Scanner;
public class Sorter {
    static String str(int[] a) {
        String s = "";
        for (int x : a) s += x + " ";
        return s;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        do {
            System.out.print("How many values? ");
            n = in.nextInt();
            if (n < 2 || n > 8) System.out.println("Must be between 2 and 8");
        } while (n < 2 || n > 8);
        int[] a = new int[n];
        for (int i = 0; i < n; i++) {
            System.out.print("Value " + (i+1) + ": ");
            a[i] = in.nextInt();
        }
        System.out.println("Original array: " + str(a));
        int swaps = 0;
        boolean swapped = false;
        for (int i = 0; i < n-1; i++) {
            for (int j = 0; j < n-1-i; j++) {
                if (a[j] > a[j+1]) {
                    int t = a[j]; a[j] = a[j+1]; a[j+1] = t;
                    swaps++;
                    swapped = true;
                }
            }
            System.out.println("Pass " + (i+1) + ": " + str(a));
            if (!swapped) break;
        }
        System.out.println("Sorted array: " + str(a));
        System.out.println("Swaps: " + swaps);
    }
}
