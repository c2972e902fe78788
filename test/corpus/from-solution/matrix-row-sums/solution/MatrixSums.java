import java.util.Scanner;

public class MatrixSums {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Number of rows: ");
        int rows = in.nextInt();
        System.out.print("Number of columns: ");
        int cols = in.nextInt();

        int[][] matrix = new int[rows][cols];
        int[][] transpose = new int[cols][rows];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                System.out.printf("Entry at row %d, column %d: ", r + 1, c + 1);
                matrix[r][c] = in.nextInt();
                transpose[c][r] = matrix[r][c];
            }
        }

        show("Matrix", matrix);
        showSums("row", matrix);
        showSums("column", transpose);
        show("Transpose", transpose);
    }

    static void show(String title, int[][] table) {
        System.out.println("\n" + title + ":");
        for (int[] row : table) {
            for (int value : row) {
                System.out.printf("%5d", value);
            }
            System.out.println();
        }
    }

    static void showSums(String label, int[][] table) {
        System.out.println();
        for (int i = 0; i < table.length; i++) {
            int sum = 0;
            for (int value : table[i]) {
                sum += value;
            }
            System.out.printf("Sum of %s %d: %d%n", label, i + 1, sum);
        }
    }
}
