// Project 4 - vampire hunt
import java.util.Scanner;

public class Hunt {

  // myRand - picks a whole number between low and high, both included
  private static int myRand(int low, int high) {
    int span = high - low + 1;
    return high - (int) Math.floor(Math.random() * span);
  }

  // findDistance - how far apart two squares are (pythagoras)
  private static double findDistance(int x1, int y1, int x2, int y2) {
    return Math.hypot(x2 - x1, y2 - y1);
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    String[] what = {"the arrow missed", "an arrow nicked you (-1)", "an arrow hit you (-2)"};
    int preyX = myRand(0, 9), preyY = myRand(0, 9);
    System.out.print("vampire hunt v1.0\ncheat mode (1/0)> ");
    boolean cheat = s.nextLine().trim().equals("1");
    if (cheat) System.out.println("victim = (" + preyX + "," + preyY + ")");
    int life = myRand(5, 10);
    for (int turn = 1; life > 0; turn++) {
      System.out.print("[turn " + turn + " | blood " + life + "] enter x y> ");
      int x = s.nextInt();
      int y = s.nextInt();
      double d = findDistance(preyX, preyY, x, y);
      if (d == 0) {
        System.out.println("you bite the victim on turn " + turn + " with " + life + " blood to spare. gg");
        System.exit(0);
      }
      int arrow = myRand(0, 2);
      life -= arrow;
      System.out.printf("(%d,%d) is %.1f squares away and %s\n", x, y, d, what[arrow]);
    }
    System.out.println("out of blood, you died. victim was at (" + preyX + "," + preyY + ")");
  }
}
