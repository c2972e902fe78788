/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Target {
  final int id; final Point lo, hi; boolean hit;
  Target(int id, Point a, Point b) {
    this.id = id;
    lo = new Point(Math.min(a.x, b.x), Math.min(a.y, b.y), 0);
    hi = new Point(Math.max(a.x, b.x), Math.max(a.y, b.y), 0);
  }
  void check(Point p) {
    if (p.x < lo.x || p.x > hi.x || p.y < lo.y || p.y > hi.y) { System.out.println("Target " + id + " missed."); return; }
    hit = true;
    System.out.println("Target " + id + " hit! Well done.");
  }
  public String toString() { return "Target " + id + " at [" + lo + ":" + hi + "]" + (hit ? " HIT" : ""); }
}
