public class Cannon {
  static final double V = 50, G = 9.8;
  int id, shots; Point at;
  public Cannon(int id, Point at, int shots) { this.id = id; this.at = at; this.shots = shots; }
  public Point fire(double b, double d) {
    b = Math.toRadians(b);
    d = Math.toRadians(d);
    double r = V * V * Math.sin(2 * d) / G;
    shots -= 1;
    return new Point((int) (at.x + r * Math.sin(b)), (int) (at.y + r * Math.cos(b)));
  }
  public String toString() { return "Cannon " + id + " at " + at + ", " + shots + " shots remaning."; }
}
