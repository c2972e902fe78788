import java.util.*;
public class Vampire {
  static Random gen = new Random();
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int vx = myRand(0, 9), vy = myRand(0, 9);
    System.out.println("Welcome to the vampire hunt game!");
    System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
    if (in.nextInt() == 1) System.out.println("Victim at " + vx + " " + vy);
    int blood = myRand(5, 10);
    System.out.println("You start with " + blood + " blood points.");
    for (int turn = 1; ; turn++) {
      System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
      int x = in.nextInt(), y = in.nextInt();
      double d = findDistance(x, y, vx, vy);
      System.out.printf("You are %.2f units from your victim.%n", d);
      if (d == 0) {
        System.out.println("You bit your victim! S/he is now a vampire.");
        System.out.println("Score: " + (blood * 10) + " (" + turn + " guesses)");
        return;
      }
      if (d < 2) System.out.println("You can almost smell your victim...");
      switch (myRand(0, 2)) {
        case 2: System.out.println("You were hit by an arrow, ouch."); blood -= 2; break;
        case 1: System.out.println("You were grazed by an arrow, oops."); blood--; break;
      }
      if (blood <= 0) {
        System.out.println("Sorry, you were shot too many times; game over");
        return;
      }
      System.out.println("You have " + blood + " blood points.");
    }
  }
  /*****
  int myRand(int low, int high)
  returns a random integer from low to high inclusive
  *****/
  static int myRand(int low, int high) { return low + gen.nextInt(high - low + 1); }
  /*****
  double findDistance(int x1, int y1, int x2, int y2)
  returns the distance between two points
  *****/
  static double findDistance(int x1, int y1, int x2, int y2) { return Math.hypot(x1 - x2, y1 - y2); }
}
