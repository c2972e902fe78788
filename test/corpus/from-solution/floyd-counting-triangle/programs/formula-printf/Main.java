import java.util.*;

class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    System.out.println("Enter n");
    int n = sc.nextInt();
    if (n < 1 || n > 12) {
      System.out.println("invalid");
      return;
    }
    for (int i = 1; i <= n; i++) {
      int start = i * (i - 1) / 2;
      for (int j = 1; j <= i; j++)
        System.out.printf("%-3d", start + j);
      System.out.println();
    }
    // found this formula in the textbook
    System.out.println("Last row total = " + (n * (n * n + 1) / 2));
  }
}
