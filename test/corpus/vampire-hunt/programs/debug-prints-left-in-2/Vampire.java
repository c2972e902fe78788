// Author: (name)
import java.util.Scanner;

class Vampire {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    int xVic, yVic, xGuess, yGuess, cheat, bloodPoints, arrow, count = 0;
    boolean done = false;
    xVic = myRand(0, 9);
    yVic = myRand(0, 9);
    System.out.println("Welcome to the vampire hunt game!");
    System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
    cheat = input.nextInt();
    System.out.println("cheat = " + cheat);
    if (cheat == 1) System.out.println("Victim at " + xVic + " " + yVic);
    bloodPoints = myRand(5, 10);
    System.out.println("You start with " + bloodPoints + " blood points.");
    while (done == false) {
      System.out.println();
      System.out.print("Enter your target x and y-coordinates (both 0-9): ");
      xGuess = input.nextInt();
      yGuess = input.nextInt();
      System.out.println("x: " + xGuess + " y: " + yGuess); // testing
      System.out.printf("You are %4.2f units from your victim.\n", findDistance(xVic, yVic, xGuess, yGuess));
      if (xGuess == xVic && yGuess == yVic) {
        System.out.println("You bit your victim! S/he is now a vampire.");
        done = true;
      } else {
        arrow = myRand(0, 2);
        System.out.println("DEBUG arrow=" + arrow);
        if (arrow == 1) System.out.println("You were grazed by an arrow, oops.");
        if (arrow == 2) System.out.println("You were hit by an arrow, ouch.");
        bloodPoints = bloodPoints - arrow;
        if (bloodPoints < 1) {
          System.out.println("Sorry, you were shot too many times; game over");
          done = true;
        } else
          System.out.println("You have " + bloodPoints + " blood points.");
      }
      System.out.println("end of loop " + count++);
    }
  }

  /********************************************

  int myRand(int low, int high)

  returns a random integer from low to high

  ********************************************/

  static int myRand(int low, int high) {
    int range = high - low + 1;
    return (int) (range * Math.random()) + low;
  }

  /********************************************

  double findDistance(int x1, int y1, int x2, int y2)

  returns the distance from (x1, y1) to (x2, y2)

  ********************************************/

  static double findDistance(int x1, int y1, int x2, int y2) {
    double xs = Math.pow(x1 - x2, 2.0);
    double ys = Math.pow(y1 - y2, 2.0);
    return Math.sqrt(xs + ys);
  }
}
