import java.util.Scanner;

public class Exercise8 {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.print("Enter the number of rows: ");
    int n = input.nextInt();
    System.out.print("Enter the number of columns: ");
    int m = input.nextInt();
    int[][] matrix = new int[n][m];
    int all = 0;

    for (int i = 0; i < matrix.length; i++) {
      for (int j = 0; j < matrix[i].length; j++) {
        matrix[i][j] = (int)(Math.random() * 2);
        System.out.print(matrix[i][j]);
      }
      System.out.println();
    }

    int rowIndex = 0, rowMax = 0;
    for (int i = 0; i < n; i++) {
      int count = 0;
      for (int j = 0; j < m; j++)
        if (matrix[i][j] == 1) count++;
      all += count;
      if (count > rowMax) { rowMax = count; rowIndex = i; }
    }
    int colIndex = 0, colMax = 0;
    for (int i = 0; i < m; i++) {
      int count = 0;
      for (int j = 0; j < n; j++)
        if (matrix[j][i] == 1) count++;
      if (count > colMax) { colMax = count; colIndex = i; }
    }
    System.out.println("The largest row index: " + rowIndex + " (" + rowMax + " 1s)");
    System.out.println("The largest column index: " + colIndex + " (" + colMax + " 1s)");
    System.out.println("Number of 1s in the matrix: " + all);
  }
}
