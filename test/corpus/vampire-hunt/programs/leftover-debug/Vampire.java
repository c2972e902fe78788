/* Project 4 vampire game */
import java.util.Scanner;
import java.text.DecimalFormat;

public class Vampire
{
  public static void main(String[] args)
  {
    Scanner input = new Scanner(System.in);
    DecimalFormat df = new DecimalFormat("0.00");
    int victimX = myRand(0, 9), victimY = myRand(0, 9);
    boolean done = false;
    System.out.println("Welcome to the vampire hunt game!");
    System.out.print("Would you like to cheat?  (1 for yes, 0 for no): ");
    if (input.nextInt() == 1)
      System.out.println("Victim at " + victimX + "  " + victimY);
    int blood = myRand(5, 10);
    System.out.println("You start with " + blood + " blood points.");
    do
    {
      System.out.print("\n\nEnter your target x and y-coordinates (both 0-9):");
      int x = input.nextInt();
      int y = input.nextInt();
      System.out.println("x: " + x + " y: " + y);
      double d = findDistance(x, y, victimX, victimY);
      System.out.println("You are " + df.format(d) + " units from your victim.");
      if (x == victimX && y == victimY)
      {
        System.out.println("You bit your victim!  S/he is now a vampire.");
        done = true;
      }
      else
      {
        int arrow = myRand(0, 2);
        System.out.println(arrow); //test
        switch (arrow)
        {
          case 1: System.out.println("You were grazed by an arrow, oops.");
                  break;
          case 2: System.out.println("You were hit by an arrow, ouch.");
        }
        blood -= arrow;
        if (blood <= 0)
        {
          System.out.println("Sorry, you were shot too many times; game over");
          done = true;
        }
        else System.out.println("You have " + blood + " blood points.");
      }
    } while (done == false);
  }

  /********************************************
  int myRand(int low, int high)
  gives back a random number from low to high
  ********************************************/
  public static int myRand(int low, int high)
  {
    return low + (int) (Math.random() * (high - low + 1));
  }

  /********************************************
  double findDistance(int x1, int y1, int x2, int y2)
  returns how far apart the 2 points are
  ********************************************/
  public static double findDistance(int x1, int y1, int x2, int y2)
  {
    int a = x1 - x2; int b = y1 - y2;
    return Math.sqrt(a * a + b * b);
  }
}
