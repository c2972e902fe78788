/* Author: (name)
   Point.java for target practice part II */
public class Point {
    public double x, y, z;
    public Point(double x, double y) { this.x = x; this.y = y; }
    public String toString() { return "(" + x + "," + y + "," + z + ")"; }
}
