import java.util.Scanner;
public class MatrixOps {
  static Scanner input = new Scanner(System.in);
  static int[][] make(int r, int c) {
    int[][] m = new int[r][c];
    for (int i = 0; i < r; i++)
      for (int j = 0; j < c; j++) {
        System.out.print("Enter a number: ");
        m[i][j] = input.nextInt();
      }
    return m;
  }
  static void show(int[][] m) {
    for (int i = 0; i < m.length; i++) {
      for (int j = 0; j < m[i].length; j++) System.out.print(m[i][j] + "\t");
      System.out.println();
    }
  }
  public static void main(String[] args) {
    System.out.print("Enter rows: ");
    int r = input.nextInt();
    System.out.print("Enter columns: ");
    int c = input.nextInt();
    int[][] a = make(r, c);
    System.out.println("Your matrix:");
    show(a);
    System.out.print("Enter 1 to transpose, 2 to multiply: ");
    int op = input.nextInt();
    if (op == 1) {
      int[][] t = new int[c][r];
      for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) t[j][i] = a[i][j];
      System.out.println("Transposed:");
      show(t);
    }
    if (op == 2) {
      System.out.print("Enter rows of B: ");
      int r2 = input.nextInt();
      System.out.print("Enter columns of B: ");
      int c2 = input.nextInt();
      if (c != r2) {
        System.out.println("Cannot multiply these.");
        return;
      }
      int[][] b = make(r2, c2);
      int[][] p = new int[r][c2];
      for (int i = 0; i < r; i++)
        for (int j = 0; j < c2; j++)
          for (int k = 0; k < c; k++) p[i][j] = a[i][k] * b[k][j];
      System.out.println("Multiplied:");
      show(p);
    }
  }
}
