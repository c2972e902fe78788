/*****************************************
 * File:   Point.java
 * Author: model-written sample
 *****************************************/
public class Point
{
   private int x;
   private int y;
   private int z;

   public Point(int xIn, int yIn, int zIn)
   {
      x = xIn;
      y = yIn;
      z = zIn;
   }

   public int getX() { return x; }

   public int getY() { return y; }

   public Point plus(double dx, double dy)
   {
      return new Point((int) (x + dx), (int) (y + dy), z);
   }

   public String toString() { return "(" + x + "," + y + "," + z + ")"; }
}
