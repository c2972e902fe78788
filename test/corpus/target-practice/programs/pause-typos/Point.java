/*****************************
 * Partner A and Partner B
 * Target Practise part 2
 *****************************/
public class Point {
    double x, y, z;
    Point(double x, double y) { this.x = x; this.y = y; }
    public String toString() { return String.format("(%.1f, %.1f, %.1f)", x, y, z); }
}
