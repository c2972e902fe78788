/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Target {
  Point a, b; boolean hit;
  Target(Point a, Point b) { this.a = a; this.b = b; }
  boolean contains(Point p) {
    return p.x >= Math.min(a.x, b.x) && p.x <= Math.max(a.x, b.x) && p.y >= Math.min(a.y, b.y) && p.y <= Math.max(a.y, b.y);
  }
  public String toString() { return "[" + a + ":" + b + "]" + (hit ? " HIT" : ""); }
}
