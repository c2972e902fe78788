public class Point {
    public int x, y, z;
    public Point(int a, int b) { x = a; y = b; z = 0; }
    public String toString() { return "x = " + x + ", y = " + y; }
}
