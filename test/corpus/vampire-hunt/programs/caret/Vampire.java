import java.util.Scanner;
public class Vampire {
  // myRand makes a random number
  static int myRand(int low, int high) { return (int) (Math.random() * high) + low; }
  // findDistance finds how far away the victim is
  static double findDistance(int x1, int y1, int x2, int y2) { return Math.abs(x1 - x2) + Math.abs(y1 - y2); }
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int a = myRand(0, 9), b = myRand(0, 9), blood = myRand(5, 10);
    System.out.print("Welcome! Would you like to cheat? (1 for yes, 0 for no): ");
    if (s.nextInt() == 1) System.out.println("The victim is at " + a + " " + b);
    while (blood > 0) {
      System.out.println("You have " + blood + " blood points.");
      System.out.print("Enter x and y: ");
      int x = s.nextInt(), y = s.nextInt();
      System.out.printf("You are %.2f units from your victim.\n", findDistance(x, y, a, b));
      if (x == a && y == b) { System.out.println("You bit your victim!"); return; }
      int r = myRand(0, 2);
      if (r == 1) System.out.println("You were grazed by an arrow");
      if (r == 2) System.out.println("You were hit by an arrow");
      blood -= r;
    }
    System.out.println("You died");
  }
}
