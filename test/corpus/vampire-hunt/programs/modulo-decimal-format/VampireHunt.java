import java.text.DecimalFormat;
import java.util.*;

class VampireHunt {
  static Random r;

  //-----------------------------------------
  // int myRand(int low, int high)
  // Random whole number in the range given.
  //-----------------------------------------
  static int myRand(int low, int high) {
    return Math.abs(r.nextInt() % (high - low + 1)) + low;
  }

  //-----------------------------------------
  // double findDistance(int, int, int, int)
  // Uses the distance formula on two points.
  //-----------------------------------------
  static double findDistance(int x1, int y1, int x2, int y2) {
    return Math.sqrt((x1-x2)*(x1-x2) + (y1-y2)*(y1-y2));
  }

  public static void main(String[] args) {
    r = new Random();
    r.setSeed(new Date().getTime());
    DecimalFormat df = new DecimalFormat("#.##");
    Scanner s = new Scanner(System.in);
    int blood = myRand(5, 10), x = myRand(0, 9), y = myRand(0, 9);
    System.out.println("Welcome to the vampire hunt game");
    System.out.print("Would you like to cheat? (1 for yes, 0 for no) ");
    if (s.nextInt() == 1) System.out.println("Victim is at (" + x + "," + y + ")");
    System.out.println("You start with " + blood + " blood points.");
    while (blood > 0) {
      System.out.print("Enter your target x-coordinate (0-9): ");
      int gx = s.nextInt();
      System.out.print("Enter your target y-coordinate (0-9): ");
      int gy = s.nextInt();
      if (findDistance(gx, gy, x, y) == 0.0) break;
      System.out.println("You are " + df.format(findDistance(gx, gy, x, y)) + " units away from your victim.");
      int a = myRand(0, 2);
      if (a == 1) System.out.println("You were grazed by an arrow, oops. You lose 1 blood point.");
      else if (a == 2) System.out.println("You were hit by an arrow, ouch. You lose 2 blood points.");
      blood = Math.max(0, blood - a);
      System.out.println("You have " + blood + (blood == 1 ? " blood point." : " blood points."));
    }
    if (blood > 0) System.out.println("You bit your victim! S/he is now a vampire.");
    else System.out.println("Sorry, you were shot too many times; game over");
  }
}
