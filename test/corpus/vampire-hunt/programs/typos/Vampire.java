import java.util.Scanner;
public class Vampire {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int victimX = myRand(0, 9);
    int victimY = myRand(0, 9);
    System.out.println("Welcome to the vampire hunt game!");
    int cheat;
    do {
      System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
      cheat = input.nextInt();
    } while (cheat != 0 && cheat != 1);
    if (cheat == 1) System.out.println("Victim at " + victimX + " " + victimY);
    int points = myRand(5, 10);
    System.out.println("You start with " + points + " blood points.");
    double last = -1;
    boolean over = false;
    while (over == false) {
      System.out.print("Enter you target x and y coordinates (both 0-9): ");
      int x = input.nextInt();
      int y = input.nextInt();
      double dist = findDistance(x, y, victimX, victimY);
      if (dist > 0) {
        int arrow = myRand(0, 2);
        points = points - arrow;
        if (arrow == 1) System.out.println("You were grazed by a arrow, opps.");
        else if (arrow == 2) System.out.println("You were hit by a arrow, ouch.");
        else System.out.println("The arrow missed you, no damage is done.");
      }
      System.out.println("You are " + Math.round(dist * 100) / 100.0 + " units from you're victim.");
      if (dist == 0) { System.out.println("You bit you're victim! S/he is now a vampire."); over = true; }
      else if (points <= 0) { System.out.println("Sorry, you were shot to many times; game over"); over = true; }
      else {
        if (last >= 0 && dist != last) System.out.println(dist < last ? "Getting warmer!" : "Getting colder!");
        System.out.println(points == 1 ? "Careful, only one blood point left!" : "You have " + points + " blood points.");
      }
      last = dist;
    }
  }
  //int myRand(int low, int high)
  //returns random number low to high
  public static int myRand(int low, int high) {
    int range = high - low + 1;
    return (int) (range * Math.random()) + low;
  }
  //double findDistance(int x1, int y1, int x2, int y2)
  //returns the distance formula
  public static double findDistance(int x1, int y1, int x2, int y2) {
    return Math.sqrt(Math.pow(x2 - x1, 2) + Math.pow(y2 - y1, 2));
  }
}
