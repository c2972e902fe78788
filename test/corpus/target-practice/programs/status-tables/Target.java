/*****************************************
 * File:   Target.java
 * Author: model-written sample
 *****************************************/
public class Target
{
   private Point[] corners = new Point[2];
   private boolean destroyed = false;

   public Target(Point c1, Point c2)
   {
      corners[0] = c1;
      corners[1] = c2;
   }

   public boolean covers(Point p)
   {
      boolean tooLeft  = p.getX() < corners[0].getX() && p.getX() < corners[1].getX();
      boolean tooRight = p.getX() > corners[0].getX() && p.getX() > corners[1].getX();
      boolean tooLow   = p.getY() < corners[0].getY() && p.getY() < corners[1].getY();
      boolean tooHigh  = p.getY() > corners[0].getY() && p.getY() > corners[1].getY();
      return !(tooLeft || tooRight || tooLow || tooHigh);
   }

   public void destroy() { destroyed = true; }

   public boolean isDestroyed() { return destroyed; }

   public void printRow(int number)
   {
      System.out.printf("%-7d| %-15s| %-15s| %s%n", number, corners[0], corners[1],
                        destroyed ? "DESTROYED" : "standing");
   }
}
