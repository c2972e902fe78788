public class Point {
    final int x, y;
    Point(double x, double y) { this.x = (int) x; this.y = (int) y; }
    public String toString() { return "(" + x + "," + y + ",0)"; }
}
