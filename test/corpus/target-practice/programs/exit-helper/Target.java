/**
 * Target.java - Project 6, Target Practice Part II
 * Author: (name)
 */
public class Target {
    Point a, b;
    boolean hit;
    Target(Point a, Point b) { this.a = a; this.b = b; }
    boolean covers(Point p) {
        return p.x >= Math.min(a.x, b.x) && p.x <= Math.max(a.x, b.x) && p.y >= Math.min(a.y, b.y) && p.y <= Math.max(a.y, b.y);
    }
    public String toString() { return "[" + a + ":" + b + "]" + (hit ? " HIT" : ""); }
}
