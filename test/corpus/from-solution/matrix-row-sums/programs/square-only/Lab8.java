import java.util.Scanner;

public class Lab8 {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][] a = new int[4][4];
        System.out.print("Number of rows: ");
        int n = sc.nextInt();
        System.out.print("Number of columns: ");
        int m = sc.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                System.out.print("Entry at row " + (i + 1) + ", column " + (j + 1) + ": ");
                a[i][j] = sc.nextInt();
            }
        System.out.println("Matrix:");
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) System.out.print(a[i][j] + " ");
            System.out.println();
        }
        for (int i = 0; i < n; i++) {
            int sum = 0;
            for (int j = 0; j < n; j++) sum += a[i][j];
            System.out.println("Sum of row " + (i + 1) + ": " + sum);
        }
        for (int j = 0; j < m; j++) {
            int sum = 0;
            for (int i = 0; i < n; i++) sum += a[i][j];
            System.out.println("Sum of column " + (j + 1) + ": " + sum);
        }
        System.out.println("Transpose:");
        for (int j = 0; j < m; j++) {
            for (int i = 0; i < n; i++) System.out.print(a[i][j] + " ");
            System.out.println();
        }
    }
}
