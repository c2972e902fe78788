// Partners: (name) and (name)
public class Point {
    int x, y;
    public String toString() { return "(" + x + ", " + y + ")"; }
}
