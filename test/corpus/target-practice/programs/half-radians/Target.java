public class Target {
    Point p, q;
    boolean hit;
    Target(Point a, Point b) { p = a; q = b; }
    boolean isIn(Point i) { return i.x >= Math.min(p.x, q.x) && i.x <= Math.max(p.x, q.x) && i.y >= Math.min(p.y, q.y) && i.y <= Math.max(p.y, q.y); }
    public String toString() { return "[" + p + ":" + q + "]" + (hit ? " HIT" : ""); }
}
