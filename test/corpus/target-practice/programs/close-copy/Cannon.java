/* Cannon class
 * Authors: partner one and partner two */
public class Cannon {
    Point at; int shots;
    Cannon(Point p, int s) { at = p; shots = s; }
    Point fire(double b, double d) {
        shots--;
        double t = 2 * 50 * Math.sin(Math.toRadians(d)) / 9.8;
        double r = 50 * Math.cos(Math.toRadians(d)) * t;
        System.out.println("t=" + t + " r=" + r);
        return new Point((int) (at.x + r * Math.sin(Math.toRadians(b))), (int) (at.y + r * Math.cos(Math.toRadians(b))));
    }
    public String toString() { return at + ", " + shots + " shots remaining."; }
}
