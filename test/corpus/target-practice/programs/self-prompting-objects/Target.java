// Author: model-written sample
// Target.java
// one target, gotHit is 1 after it gets hit
import java.util.Scanner;

public class Target
{
  Point pointOne = new Point();
  Point pointTwo = new Point();
  int gotHit = 0;

  void input(Scanner key)
  {
    System.out.println("First corner of the target");
    pointOne.input(key);
    System.out.println("Second corner of the target");
    pointTwo.input(key);
  }//end input

  boolean test(Point p)
  {
    int good = 0;
    if (pointOne.x <= p.x && p.x <= pointTwo.x)
      good++;
    else if (pointTwo.x <= p.x && p.x <= pointOne.x)
      good++;
    if (pointOne.y <= p.y && p.y <= pointTwo.y)
      good++;
    else if (pointTwo.y <= p.y && p.y <= pointOne.y)
      good++;
    return good == 2;
  }//end test

  void output(int num)
  {
    System.out.print("Target " + num + " goes from " + pointOne.text() + " to " + pointTwo.text());
    if (gotHit == 1)
      System.out.print(" (already hit)");
    System.out.println("");
  }//end output
}//end class
