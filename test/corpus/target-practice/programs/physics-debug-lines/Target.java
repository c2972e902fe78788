/*****************************
 * Target - a box on the ground
 * Author: (name)
 *****************************/
public class Target {
    Point p, q;
    boolean hit;
    Target(Point first, Point second) { p = first; q = second; }
    boolean strike(Point s) {
        boolean inside = Math.abs(s.x - p.x) + Math.abs(s.x - q.x) == Math.abs(p.x - q.x)
            && Math.abs(s.y - p.y) + Math.abs(s.y - q.y) == Math.abs(p.y - q.y);
        if (hit || !inside) return false;
        hit = true;
        return true;
    }
    String describe(int n) { return "Target " + n + " at [" + p + ":" + q + (hit ? "] HIT" : "]"); }
}
