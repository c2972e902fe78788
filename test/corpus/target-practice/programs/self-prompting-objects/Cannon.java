// Author: model-written sample
// Cannon.java
// one cannon
import java.util.Scanner;

public class Cannon
{
  Point place = new Point();
  int shotsLeft;

  void input(Scanner key)
  {
    System.out.println("Where does the cannon go");
    place.input(key);
    System.out.println("How many shots does it get?");
    shotsLeft = key.nextInt();
  }//end input

  Point fire(Scanner key)
  {
    System.out.println("What is the bearing?");
    double bear = Math.toRadians(key.nextDouble());
    System.out.println("What is the declination?");
    double dec = Math.toRadians(key.nextDouble());
    double length = (2500 * Math.sin(dec + dec)) / 9.8;
    Point land = new Point();
    land.x = (int) (place.x + Math.sin(bear) * length);
    land.y = (int) (place.y + Math.cos(bear) * length);
    shotsLeft--;
    return land;
  }//end fire

  void output(int num)
  {
    System.out.println("Cannon " + num + " has " + shotsLeft + " shots and is at " + place.text());
  }//end output
}//end class
