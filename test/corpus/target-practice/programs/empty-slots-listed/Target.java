/* COSC 1010 Homework 6, Target
   Author: (name) */
package homework6;

public class Target {
    private final Point start, end;
    private boolean hit;
    public Target(Point s, Point e) { start = s; end = e; }
    public boolean wasHit() { return hit; }
    public boolean takeShot(Point p) {
        for (int k = 0; k < 2; k++)
            if (p.get(k) < Math.min(start.get(k), end.get(k)) || p.get(k) > Math.max(start.get(k), end.get(k))) return false;
        hit = true;
        return true;
    }
    public String toString() { return "[" + start + ":" + end + "] hit: " + hit; }
}
