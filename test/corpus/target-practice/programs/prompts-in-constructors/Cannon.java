import java.util.Scanner;

public class Cannon
{
  Scanner input = new Scanner(System.in);
  Point spot;
  int id, shots;

  public Cannon(int number)
  {
    id = number;
    System.out.println("Enter coordinate for new cannon " + id + ":");
    spot = new Point();
    System.out.print("Number of shots? ");
    shots = input.nextInt();
  }

  //gives back null if it couldnt shoot
  public Point fire()
  {
    System.out.println("Firing cannon " + id + ":");
    System.out.print("Bearing? ");
    double bearing = Math.toRadians(input.nextDouble());
    System.out.print("Declination? ");
    double dec = Math.toRadians(input.nextDouble());
    if (shots == 0)
    {
      System.out.println("Click! No shots left in this cannon.");
      return null;
    }
    shots--;
    double time = 2 * 90 * Math.sin(dec) / 32;
    double distance = 90 * Math.cos(dec) * time;
    System.out.println("time = " + time);
    System.out.println("distance = " + distance);
    double dx = distance * Math.cos(bearing);
    double dy = distance * Math.sin(bearing);
    //System.out.println(dx + " " + dy);
    return new Point((int) (spot.x + dx), (int) (spot.y + dy));
  }

  public String toString()
  {
    return "Cannon " + id + " at " + spot + ", " + shots + " shots remaining.";
  }
}
