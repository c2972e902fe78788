/* Author: (name)
   Cannon.java for target practice part II */
public class Cannon {
    public Point where;
    public Point impact(double bearing, double declination) {
        double range = Math.pow(50, 2) * Math.sin(2 * Math.toRadians(declination)) / 9.80665;
        return new Point((int) (where.x + range * Math.cos(Math.toRadians(bearing))), (int) (where.y + range * Math.sin(Math.toRadians(bearing))));
    }
}
