/* Target class
 * Authors: partner one and partner two */
public class Target {
    Point a, b; boolean hit;
    Target(Point p, Point q) { a = p; b = q; }
    boolean check(Point p) {
        if (p.x >= Math.min(a.x, b.x) && p.x <= Math.max(a.x, b.x) && p.y >= Math.min(a.y, b.y) && p.y <= Math.max(a.y, b.y)) { hit = true; return true; }
        return false;
    }
    public String toString() { return "[" + a + ":" + b + "]" + (hit ? " HIT" : ""); }
}
