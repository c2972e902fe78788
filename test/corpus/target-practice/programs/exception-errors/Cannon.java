/// Cannon.java
/// Homework 6
/// Author: (name)
import static java.lang.Math.*;
public class Cannon {
    private final Point p;
    int left;
    public Cannon(Point p, int left) { this.p = p; this.left = left; }
    public Point fire(double b, double d) {
        --left;
        double r = 2 * 50 * sin(toRadians(d)) / 9.8 * 50 * cos(toRadians(d));
        return new Point(p.get(0) + (int) (r * sin(toRadians(b))), p.get(1) + (int) (r * cos(toRadians(b))), 0);
    }
    public String toString() { return p + ", " + left + " shots remaining."; }
}
