// Cannon for project 6
// by: team 14 (both partners)
public class Cannon {
  int num; Point pos;
  int ammo;
  public Cannon(int n, Point p, int s) { num = n; pos = p; ammo = s; }
  Point shoot(double bear, double dec) {
    ammo = ammo - 1;
    double range = 50 * 50 / 9.8 * Math.sin(Math.toRadians(dec * 2));
    return new Point((int) (pos.x + range * Math.sin(Math.toRadians(bear))), (int) (pos.y + range * Math.cos(Math.toRadians(bear))));
  }
  void print() { System.out.println("Cannon " + num + " at " + pos + " " + ammo + " shots remaning"); }
}
