// Target for project 6
// by: team 14 (both partners)
public class Target {
  int num; Point p1, p2; boolean isHit = false;
  public Target(int n, Point a, Point b) { num = n; p1 = a; p2 = b; }
  boolean inside(Point p) {
    boolean okx = (p.x >= p1.x && p.x <= p2.x) || (p.x >= p2.x && p.x <= p1.x);
    boolean oky = (p.y >= p1.y && p.y <= p2.y) || (p.y >= p2.y && p.y <= p1.y);
    return okx && oky;
  }
  void print() { System.out.print("Target " + num + " at [" + p1 + ":" + p2 + "]"); if (isHit) System.out.print("HIT"); System.out.println(); }
}
