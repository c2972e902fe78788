// Target.java
// COSC 1010 homework 6
// Author: (name)
package project6;
public class Target {
    final int id;
    final Point low, high;
    boolean hit;
    Target(int id, Point p, Point q) {
        this.id = id;
        low = new Point(Math.min(p.x(), q.x()), Math.min(p.y(), q.y()), 0);
        high = new Point(Math.max(p.x(), q.x()), Math.max(p.y(), q.y()), 0);
    }
    void check(Point p) {
        if (hit || p.x() < low.x() || p.x() > high.x() || p.y() < low.y() || p.y() > high.y()) return;
        hit = true;
        System.out.println("Target " + id + " hit! Well done.");
    }
    @Override public String toString() { return "Target " + id + " at [" + low + " : " + high + "]" + (hit ? " HIT" : ""); }
}
