public class Point {
  public final int x, y, z;
  public Point(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }
  public String toString() { return "(" + x + "," + y + "," + z + ")"; }
}
