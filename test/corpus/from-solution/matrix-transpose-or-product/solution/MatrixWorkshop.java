import java.util.Scanner;

public class MatrixWorkshop {
    private static final Scanner IN = new Scanner(System.in);

    private static int ask(String prompt) {
        System.out.print(prompt + ": ");
        return IN.nextInt();
    }

    private static int[][] read(String name, int rows, int cols) {
        int[][] m = new int[rows][cols];
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
                m[i][j] = ask(name + " entry (" + (i + 1) + "," + (j + 1) + ")");
        return m;
    }

    private static void print(String label, int[][] m) {
        System.out.println(label + ":");
        for (int[] row : m) {
            for (int value : row)
                System.out.printf("%6d", value);
            System.out.println();
        }
    }

    public static void main(String[] args) {
        System.out.println("Matrix Workshop");
        int rows = ask("Rows of A");
        int cols = ask("Columns of A");
        int[][] a = read("A", rows, cols);
        print("Matrix A", a);

        int operation = ask("Operation (1 = transpose, 2 = multiply)");
        if (operation == 1) {
            int[][] t = new int[cols][rows];
            for (int i = 0; i < rows; i++)
                for (int j = 0; j < cols; j++)
                    t[j][i] = a[i][j];
            print("Transpose", t);
        } else if (operation == 2) {
            int bRows = ask("Rows of B");
            int bCols = ask("Columns of B");
            if (bRows != cols) {
                System.out.println("These matrices cannot be multiplied.");
                return;
            }
            int[][] b = read("B", bRows, bCols);
            int[][] p = new int[rows][bCols];
            for (int i = 0; i < rows; i++)
                for (int j = 0; j < bCols; j++)
                    for (int k = 0; k < cols; k++)
                        p[i][j] += a[i][k] * b[k][j];
            print("Product", p);
        } else {
            System.out.println("Invalid operation.");
        }
    }
}
