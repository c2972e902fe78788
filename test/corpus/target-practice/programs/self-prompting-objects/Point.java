// Author: model-written sample
// Point.java
// a point can ask the user for its own numbers
import java.util.Scanner;

public class Point
{
  int x = 0;
  int y = 0;

  void input(Scanner key)
  {
    System.out.println("What is the x value?");
    x = key.nextInt();
    System.out.println("What is the y value?");
    y = key.nextInt();
  }//end input

  String text()
  {
    return "x=" + x + " y=" + y;
  }//end text
}//end class
