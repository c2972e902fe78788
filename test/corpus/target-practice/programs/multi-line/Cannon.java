public class Cannon {
  private Point pos;
  private int shots;
  public Cannon(Point p, int s) { pos = p; shots = s; }
  public int getShots() { return shots; }
  public Point fire(double bear, double decl) {
    shots -= 1;
    double range = Math.pow(50, 2) * Math.sin(Math.toRadians(decl * 2)) / 9.81;
    double dx = range * Math.sin(Math.toRadians(bear));
    double dy = range * Math.cos(Math.toRadians(bear));
    return new Point((int) (pos.x + dx), (int) (pos.y + dy));
  }
  public void print(int n) {
    System.out.println("Cannon #" + n);
    System.out.println("    Position: " + pos);
    System.out.println("    Shots left: " + shots);
  }
}
