/*****************************************
 * File:   Cannon.java
 * Author: model-written sample
 *****************************************/
public class Cannon
{
   private static final double MAX_RANGE = 50.0 * 50.0 / 9.8;
   private Point site;
   private int loaded;
   private int used = 0;

   public Cannon(Point siteIn, int loadedIn)
   {
      site = siteIn;
      loaded = loadedIn;
   }

   public int shotsLeft() { return loaded - used; }

   public Point fire(double bearing, double decl)
   {
      used++;
      double reach = MAX_RANGE * Math.sin(Math.toRadians(decl * 2));
      double angle = Math.toRadians(90 - bearing);
      return site.plus(reach * Math.cos(angle), reach * Math.sin(angle));
   }

   public void printRow(int number)
   {
      System.out.printf("%-7d| %-15s| %d%n", number, site, shotsLeft());
   }
}
