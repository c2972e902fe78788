public class Cannon {
    Point p;
    int shots;
    Cannon(Point a, int s) { p = a; shots = s; }
    Point fire(double b, double d) {
        double r = 50 * 50 * Math.sin(2 * d) / 9.8;
        return new Point((int) (p.x + r * Math.sin(b)), (int) (p.y + r * Math.cos(b)));
    }
    public String toString() { return p + ", " + shots + " shots remaining."; }
}
