// Target class
// Author: (name)
public class Target {
    private int id;
    private Point lo, hi;
    private boolean hit;
    public Target(int id, Point p, Point q) {
        this.id = id;
        lo = new Point(Math.min(p.x, q.x), Math.min(p.y, q.y));
        hi = new Point(Math.max(p.x, q.x), Math.max(p.y, q.y));
    }
    public boolean isHit() { return hit; }
    public boolean check(Point p) {
        if (p.x < lo.x || p.x > hi.x || p.y < lo.y || p.y > hi.y) return false;
        System.out.println("Target " + id + " hit! Well done.");
        return hit = true;
    }
    public String toString() { return "Target " + id + " at [" + lo + " : " + hi + "]" + (hit ? " HIT" : ""); }
}
