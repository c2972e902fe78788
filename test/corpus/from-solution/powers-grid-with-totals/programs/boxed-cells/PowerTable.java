import java.util.Scanner;

public class PowerTable {
    static void line(int cols) {
        System.out.print("+-----+");
        for (int i = 0; i < cols; i++) System.out.print("--------+");
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter max base: ");
        int b = input.nextInt();
        while (b < 1 || b > 12) {
            System.out.println("Invalid base.");
            System.out.print("Enter max base: ");
            b = input.nextInt();
        }
        System.out.print("Enter max exponent: ");
        int e = input.nextInt();
        while (e < 2 || e > 5) {
            System.out.println("Invalid exponent.");
            System.out.print("Enter max exponent: ");
            e = input.nextInt();
        }
        int[] sums = new int[e];
        line(e);
        System.out.print("|     |");
        for (int j = 1; j <= e; j++) System.out.print("    n^" + j + " |");
        System.out.println();
        line(e);
        for (int i = 1; i <= b; i++) {
            System.out.print("|     |");
            for (int j = 1; j <= e; j++) {
                int v = (int) Math.pow(i, j);
                sums[j - 1] += v;
                System.out.printf("%7d |", v);
            }
            System.out.println();
            line(e);
        }
        System.out.print("| SUM |");
        for (int s : sums) System.out.printf("%7d |", s);
        System.out.println();
        line(e);
    }
}
