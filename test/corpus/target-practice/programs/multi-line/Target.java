public class Target {
  private Point p1, p2;
  private boolean isHit;
  public Target(Point a, Point b) { p1 = a; p2 = b; }
  public boolean getHit() { return isHit; }
  public boolean tryHit(Point p) {
    if (isHit) return false;
    isHit = (long) (p.x - p1.x) * (p.x - p2.x) <= 0 && (long) (p.y - p1.y) * (p.y - p2.y) <= 0;
    return isHit;
  }
  public void print(int n) {
    System.out.println("Target #" + n);
    System.out.println("    Corner 1: " + p1);
    System.out.println("    Corner 2: " + p2);
    System.out.println("    Status: " + (isHit ? "hit" : "not hit"));
  }
}
