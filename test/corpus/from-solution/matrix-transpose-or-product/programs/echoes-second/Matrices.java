import java.util.Scanner;

public class Matrices {
    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        System.out.println("How many rows?");
        int rows = s.nextInt();
        System.out.println("How many columns?");
        int cols = s.nextInt();
        int first[][] = new int[rows][cols];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                System.out.println("Next number:");
                first[i][j] = s.nextInt();
            }
        }
        System.out.println("Matrix A is");
        display(first);
        System.out.println("Do you want to transpose (1) or multiply (2)?");
        int choice = s.nextInt();
        if (choice == 1) {
            System.out.println("The transpose is");
            for (int i = 0; i < cols; i++) {
                for (int j = 0; j < rows; j++) System.out.print(first[j][i] + " ");
                System.out.println();
            }
        }
        else if (choice == 2) {
            System.out.println("How many rows in B?");
            int rows2 = s.nextInt();
            System.out.println("How many columns in B?");
            int cols2 = s.nextInt();
            if (rows2 == cols) {
                int second[][] = new int[rows2][cols2];
                for (int i = 0; i < rows2; i++) {
                    for (int j = 0; j < cols2; j++) {
                        System.out.println("Next number:");
                        second[i][j] = s.nextInt();
                    }
                }
                System.out.println("Matrix B is");
                display(second);
                int ans[][] = new int[rows][cols2];
                for (int i = 0; i < rows; i++)
                    for (int j = 0; j < cols2; j++)
                        for (int k = 0; k < rows2; k++)
                            ans[i][j] = ans[i][j] + first[i][k] * second[k][j];
                System.out.println("The product is");
                display(ans);
            } else System.out.println("The matrices can't be multiplied with each other.");
        }
        else System.out.println("Invalid choice");
    }

    static void display(int m[][]) {
        for (int[] r : m) {
            for (int x : r) System.out.print(x + " ");
            System.out.println("");
        }
    }
}
