import java.util.Scanner;

public class Patterns {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        while (true) {
            System.out.print("Enter the size (1-9): ");
            n = in.nextInt();
            if (n >= 1 && n <= 9) break;
            System.out.println("That size is out of range.");
        }

        System.out.println("\nRamp");
        for (int row = 1; row <= n; row++) {
            System.out.println(" ".repeat(n - row) + "*".repeat(row));
        }

        System.out.println("\nPyramid");
        for (int row = 0; row < n; row++) {
            System.out.print(" ".repeat(n - row - 1));
            for (int k = -row; k <= row; k++) {
                System.out.print((char) ('A' + row - Math.abs(k)));
            }
            System.out.println();
        }

        System.out.println("\nFrame");
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= n; col++) {
                boolean edge = row == 1 || row == n || col == 1 || col == n;
                System.out.print(edge ? '*' : ' ');
            }
            System.out.println();
        }
    }
}
