/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Target {
  private Point p, q; boolean dead;
  Target(Point p, Point q) { this.p = p; this.q = q; }
  boolean test(Point s) { return (s.x - p.x) * (s.x - q.x) <= 0 && (s.y - p.y) * (s.y - q.y) <= 0; }
  public String toString() { return "from " + p + " to " + q + " - " + (dead ? "destroyed" : "not hit yet"); }
}
