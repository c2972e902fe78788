package homework6;

public class Point {
    private final int[] c;
    public Point(int x, int y) { c = new int[] { x, y, 0 }; }
    public int get(int axis) { return c[axis]; }
    public String toString() { return "(" + c[0] + "," + c[1] + "," + c[2] + ")"; }
}
