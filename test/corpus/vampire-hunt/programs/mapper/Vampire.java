import java.io.*;
import java.text.DecimalFormat;
public class Vampire {
  /** myRand(low, high) gives a random int in the range, both ends included. */
  private static int myRand(int low, int high) { return (int) Math.floor(low + Math.random() * (high - low + 1)); }
  /** findDistance(x1, y1, x2, y2) gives the straight line distance. */
  private static double findDistance(int x1, int y1, int x2, int y2) { return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2)); }
  /** draw(tried) shows the squares searched so far. */
  private static void draw(boolean[][] tried) {
    System.out.println("  0 1 2 3 4 5 6 7 8 9");
    for (int y = 0; y < 10; y++) {
      String row = "" + y;
      for (int x = 0; x < 10; x++) row += tried[x][y] ? " x" : " .";
      System.out.println(row);
    }
  }
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    boolean[][] tried = new boolean[10][10];
    int[] v = {myRand(0, 9), myRand(0, 9)};
    System.out.println("Welcome to the Vampire Hunt Game!");
    System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
    if (br.readLine().trim().equals("1")) System.out.println("Victim at (" + v[0] + "," + v[1] + ")");
    int start = myRand(5, 10), lost = 0;
    System.out.println("You start with " + start + " blood points.");
    do {
      draw(tried);
      System.out.print("Enter your target x and y-coordinates (both 0-9): ");
      String[] p = br.readLine().trim().split("[ ,]+");
      int x = Integer.parseInt(p[0]), y = Integer.parseInt(p[1]);
      if (tried[x][y]) System.out.println("(You already looked there.)");
      tried[x][y] = true;
      double d = findDistance(v[0], v[1], x, y);
      System.out.println("You are " + new DecimalFormat("#.##").format(d) + " units from your victim.");
      if (d < 0.5) { System.out.println("You bit your victim! They are now a vampire."); System.exit(0); }
      int a = myRand(0, 2);
      lost += a;
      if (a > 0) System.out.println(a == 1 ? "You were grazed by an arrow, oops." : "You were hit by an arrow, ouch.");
      System.out.println("You have " + Math.max(0, start - lost) + "/" + start + " blood points.");
    } while (lost < start);
    System.out.println("Sorry, you were shot too many times; game over.");
  }
}
