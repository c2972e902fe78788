import java.util.*;
public class Vampire {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int a = myRand(0, 9), b = myRand(0, 9), blood = 10;
    System.out.println("Welcome to the vampire hunt game!");
    System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
    int c = s.nextInt();
    if (c == 1); { System.out.println("Victim at " + a + " " + b); }
    System.out.println("You start with " + blood + " blood points.");
    int x = -1, y = -1;
    while (x != a || y != b) {
      System.out.print("Enter your target x and y-coordinates (both 0-9): ");
      x = s.nextInt(); y = s.nextInt();
      System.out.printf("You are %.2f units from your victim.\n", findDistance(x, y, a, b));
      if (x == a && y == b) break;
      int r = myRand(0, 2);
      if (r == 1) System.out.println("You were grazed by an arrow, oops.");
      if (r == 2) System.out.println("You were hit by an arrow, ouch.");
      blood -= r;
      System.out.println("You have " + blood + " blood points.");
      // TODO dying
    }
    System.out.println("You bit your victim! S/he is now a vampire.");
  }

  static int myRand(int low, int high) { return new Random().nextInt(high - low + 1) + low; }

  static double findDistance(int x1, int y1, int x2, int y2) { return Math.hypot(x1 - x2, y1 - y2); }
}
