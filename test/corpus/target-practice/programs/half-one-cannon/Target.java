// Partner A and Partner B
// Project 6 (not done)
public class Target {
    Point p, q;
    boolean hit;
    Target(Point a, Point b) { p = a; q = b; }
    boolean isIn(Point i) { return i.x > p.x && i.x < q.x; }
    public String toString() { return "[" + p + ":" + q + "]" + (hit ? " HIT" : ""); }
}
