/* Project 5, target practice */
import java.util.Scanner;
public class Project5 {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("Project 5 - Target Practice");
    int[] v = new int[4];
    for (int i = 0; i < 4; i++) {
      if (i % 2 == 0) System.out.println("Enter " + (i == 0 ? "first" : "second") + " point for target:");
      System.out.print(i % 2 == 0 ? "X? " : "Y? ");
      v[i] = in.nextInt();
    }
    for (int s = 3; s > 0; s--) {
      System.out.println("Cannon at (0,0,0), " + s + " shots remaining.");
      System.out.print("Bearing? "); double b = Math.toRadians(in.nextDouble());
      System.out.print("Declination? "); double d = Math.toRadians(in.nextDouble());
      double r = 2500 * Math.sin(2 * d) / 9.8;
      int x = (int) (r * Math.sin(b)), y = (int) (r * Math.cos(b));
      System.out.println("Impact at (" + x + "," + y + ",0)");
      if (x >= v[0] && x <= v[2] && y >= v[1] && y <= v[3]) { System.out.println("Target hit! Well done."); return; }
    }
    System.out.println("Out of shots.");
  }
}
