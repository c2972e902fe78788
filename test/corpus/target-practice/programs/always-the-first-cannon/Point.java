public class Point {
  public double x, y;
  public Point(double x, double y) { this.x = x; this.y = y; }
  public String toString() { return "(" + (int) x + "," + (int) y + ",0)"; }
}
