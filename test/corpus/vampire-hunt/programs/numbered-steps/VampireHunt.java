import java.util.Scanner;

// Model-written sample
// Vampire hunt. The step numbers are the ones from the assignment.
public class VampireHunt {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("Welcome to the vampire hunt game! ");

    // step 1
    int vx = myRand(0, 9);
    int vy = myRand(0, 9);

    // step 2
    System.out.print("Would you like to cheat? (1 for yes, 0 for no):  ");
    int wantsCheat = keyboard.nextInt();

    // step 3
    if (wantsCheat == 1) {
      System.out.println("Victim at (" + vx + "," + vy + ")");
    }

    // step 4
    int points = myRand(5, 10);
    System.out.println("You start with " + points + " blood points");

    while (true) {
      // step 5
      System.out.print("\nEnter your target x and y-coordinates (both 0 - 9): ");
      int gx = keyboard.nextInt();
      int gy = keyboard.nextInt();

      // step 6
      double dist = Math.round(findDistance(vx, vy, gx, gy) * 100) / 100.0;
      System.out.println("You are " + dist + " units from your victim");
      if (gx == vx && gy == vy) {
        System.out.println("You bit your victim!  S/he is now a vampire.");
        break;
      }

      // step 7
      int shot = myRand(0, 2);
      if (shot == 0) {
        System.out.println("The arrow missed you, phew.");
      } else if (shot == 1) {
        System.out.println("You were grazed by an arrow, oops.");
        points = points - 1;
      } else {
        System.out.println("You were hit by an arrow, ouch.");
        points = points - 2;
      }
      System.out.println("You have " + points + " blood points");

      if (points < 1) {
        System.out.println("Sorry, you were shot too many times: game over");
        break;
      }
    }
    keyboard.close();
  }

  /*
  int myRand(int low, int high)
  returns a random int, low and high can both come up
  */
  public static int myRand(int low, int high) {
    return (int) Math.floor(Math.random() * (high + 1 - low) + low);
  }

  /*
  double findDistance(int x1, int y1, int x2, int y2)
  returns the length of the line between two points
  */
  public static double findDistance(int x1, int y1, int x2, int y2) {
    double xPart = Math.pow(x2 - x1, 2);
    double yPart = Math.pow(y2 - y1, 2);
    return Math.pow(xPart + yPart, 0.5);
  }
}
