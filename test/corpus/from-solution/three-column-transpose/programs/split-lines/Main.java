import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("How many rows? ");
    int n = Integer.parseInt(in.nextLine());
    int[][] t = new int[3][n];
    String sums = "";
    int hi = -100;
    for (int r=0;r<n;r++) {
      System.out.print("Row " + (r+1) + ": ");
      String[] p = in.nextLine().split(" ");
      int sum=0;
      for (int c=0;c<3;c++) {
        t[c][r]=Integer.parseInt(p[c]);
        sum+=t[c][r];
        if (t[c][r]>hi) hi=t[c][r];
      }
      if (r>0) sums+=", ";
      sums+=sum;
    }
    System.out.println();
    for (int[] line : t) { for (int x : line) System.out.printf("%6d", x); System.out.println(); }
    System.out.println("Row sums: " + sums);
    System.out.println("Largest: " + hi);
  }
}
