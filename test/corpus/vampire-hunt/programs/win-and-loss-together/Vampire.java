import java.util.Scanner;
public class Vampire {
  static int life, px, py;
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    System.out.println("~~ VAMPIRE HUNT ~~");
    System.out.println("The cave is 10 by 10. Find your prey before the hunters get you");
    px = myRand(0, 9);
    py = myRand(0, 9);
    System.out.println("Do you want to cheat? 1=yes 0=no");
    int c = s.nextInt();
    if (c == 1) { System.out.println("Psst, the victim is at (" + px + ", " + py + ")"); }
    life = myRand(5, 10);
    System.out.println("Bloodpoints: " + life);
    int turn = 1;
    while (life > 0) {
      System.out.println("-- Turn " + turn++ + " --");
      System.out.print("Guess x: ");
      int x = s.nextInt();
      System.out.print("Guess y: ");
      int y = s.nextInt();
      double dist = findDistance(px, py, x, y);
      System.out.printf("Distance to victim: %.2f\n", dist);
      if (dist == 0.0) { System.out.println("CHOMP! You bit the victim, you win!"); break; }
      arrows();
      System.out.println("Bloodpoints: " + life);
    }
    System.out.println("You have been shot to many times. Game over.");
  }
  // shoots an arrow
  static void arrows() {
    int a = myRand(0, 2);
    if (a == 0) System.out.println("An arrow missed you.");
    if (a == 1) System.out.println("An arrow grazed you!");
    if (a == 2) System.out.println("An arrow hit you!!");
    life = life - myRand(0, 2);
  }
  // random number
  static int myRand(int low, int high) {
    return (int) Math.floor(Math.random() * (high + 1 - low) + low);
  }
  // distance formula
  static double findDistance(int x1, int y1, int x2, int y2) {
    return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
  }
}
