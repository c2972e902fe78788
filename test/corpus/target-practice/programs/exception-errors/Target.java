/// Target.java
/// Homework 6
/// Author: (name)
public class Target {
    private final Point[] corners;
    boolean hit;
    public Target(Point... corners) { this.corners = corners; }
    public boolean holds(Point p) {
        for (int k = 0; k < 2; k++)
            if (Integer.compare(p.get(k), corners[0].get(k)) * Integer.compare(p.get(k), corners[1].get(k)) > 0) return false;
        return true;
    }
    public String toString() { return "[" + corners[0] + ":" + corners[1] + "]" + (hit ? " HIT" : ""); }
}
