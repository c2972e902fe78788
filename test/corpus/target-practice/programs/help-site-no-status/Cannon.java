public class Cannon {
   private Point location;
   private int shots;

   public Cannon(Point location, int shots) {
       this.location = location;
       this.shots = shots;
   }

   public int getShots() {
       return shots;
   }

   // calculate the impact point
   public Point fire(double bearing, double declination) {
       shots--;
       double distance = (50 * 50) * Math.sin(2 * declination) / 9.8;
       return new Point(location.getX() + distance * Math.cos(bearing), location.getY() + distance * Math.sin(bearing));
   }

   public String toString() {
       return location + ", " + shots + " shots remaining.";
   }
}
