//Point.java
public class Point {
   private double x, y;

   public Point(double x, double y) {
       this.x = x;
       this.y = y;
   }

   public double getX() {
       return x;
   }

   public double getY() {
       return y;
   }

   public String toString() {
       return String.format("(%.2f,%.2f,0)", x, y);
   }
}
