package hw5;
import java.util.Scanner;
public class Main {
  static int hp;
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int row = myRand(0, 9);
    int col = myRand(0, 9);
    System.out.print("Vampire Hunt\nCheat mode (1/0)? ");
    int cheat = Integer.parseInt(sc.nextLine().trim());
    if (cheat != 0) System.out.println("Psst... try " + row + " " + col);
    hp = myRand(5, 10);
    System.out.println("Starting health: " + hp);
    while (true) {
      System.out.print("Guess (x y): ");
      int x = sc.nextInt(), y = sc.nextInt();
      sc.nextLine();
      double d = findDistance(x, y, row, col);
      if (d == 0.0) { System.out.println("Found them! You win with " + hp + " health to spare."); break; }
      System.out.println(String.format("Missed! (%d, %d) is off by %.3f", x, y, d));
      hunters();
      if (hp <= 0) { System.out.println("The hunters win this time."); break; }
    }
  }
  /* void hunters()
     shoots one arrow and takes off health */
  static void hunters() {
    int r = myRand(0, 2);
    if (r == 0) return;
    hp -= r;
    System.out.println((r == 1 ? "Grazed" : "Direct hit") + "! You lose " + r + " and are down to " + hp + " health.");
  }
  /* int myRand(int low, int high)
     picks a random number */
  static int myRand(int low, int high) { return high - new java.util.Random().nextInt(high - low + 1); }
  /* double findDistance(int x1, int y1, int x2, int y2)
     works out how far apart the points are */
  static double findDistance(int x1, int y1, int x2, int y2) {
    double dx = x2 - x1, dy = y2 - y1;
    return Math.sqrt(dx * dx + dy * dy);
  }
}
