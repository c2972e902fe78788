import java.util.Scanner;

public class Point
{
  public int x, y, z;

  //asks the user for the point
  public Point()
  {
    Scanner input = new Scanner(System.in);
    System.out.print("X? ");
    x = input.nextInt();
    System.out.print("Y? ");
    y = input.nextInt();
  }

  public Point(int a, int b)
  {
    x = a;
    y = b;
  }

  public String toString()
  {
    return "(" + x + "," + y + "," + z + ")";
  }
}
