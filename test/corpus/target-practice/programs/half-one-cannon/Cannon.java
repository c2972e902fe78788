// Partner A and Partner B
// Project 6 (not done)
public class Cannon {
    Point p;
    int shots;
    Cannon(Point a, int s) { p = a; shots = s; }
    Point fire(double b, double d) {
        shots--;
        double r = 50 * 50 * Math.sin(Math.toRadians(2 * d)) / 9.8;
        return new Point((int) (p.x + r * Math.sin(Math.toRadians(b))), (int) (p.y + r * Math.cos(Math.toRadians(b))));
    }
    public String toString() { return p + ", " + shots + " shots remaining."; }
}
