/* Author: model-written sample
 * HW6 - immutable point */
public class Point {
  private final int[] xyz;

  public Point(int x, int y) {
    xyz = new int[] {x, y, 0};
  }

  public int x() {
    return xyz[0];
  }

  public int y() {
    return xyz[1];
  }

  @Override
  public String toString() {
    return String.format("(%d,%d,%d)", xyz[0], xyz[1], xyz[2]);
  }
}
