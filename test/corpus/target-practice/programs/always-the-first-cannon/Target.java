public class Target {
  int id; Point lo, hi; boolean hit;
  public Target(int id, Point p, Point q) { this.id = id; lo = p; hi = q; }
  static boolean between(double v, double a, double b) { return (a <= v && v <= b) || (b <= v && v <= a); }
  public boolean test(Point p) {
    boolean now = between(p.x, lo.x, hi.x) && between(p.y, lo.y, hi.y);
    hit = now;
    return now;
  }
  public String toString() {
    String s = "Target " + id + " at [" + lo + ":" + hi + "]";
    if (hit) s += " HIT";
    return s;
  }
}
