/** A location in space. */
public class Point {
    int x, y, z;
    Point(int a, int b, int c) { x = a; y = b; z = c; }
    @Override public String toString() { return "(" + x + "," + y + "," + z + ")"; }
}
