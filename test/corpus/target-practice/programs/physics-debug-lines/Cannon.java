/*****************************
 * Cannon - does the physics
 * Author: (name)
 *****************************/
public class Cannon {
    Point base;
    int shots;
    Cannon(Point p, int n) { base = p; shots = n; }
    Point fire(double bearing, double declination) {
        double theta = Math.toRadians(bearing), phi = Math.toRadians(declination);
        System.out.println("theta=" + theta + " phi=" + phi);
        double range = Math.pow(50, 2) * Math.sin(2 * phi) / 9.8;
        double dx = range * Math.sin(theta), dy = range * Math.cos(theta);
        System.out.println("range: " + range + " dx: " + dx + " dy: " + dy);
        --shots;
        return new Point(base.x + dx, base.y + dy);
    }
    String describe(int n) { return "Cannon " + n + " at " + base + ", " + shots + " shots remaining."; }
}
