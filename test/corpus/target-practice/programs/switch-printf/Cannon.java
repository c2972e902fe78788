/* Author: model-written sample
 * HW6 - cannon */
import static java.lang.Math.*;

public class Cannon {
  private final Point base;
  private int rounds;

  public Cannon(Point base, int rounds) {
    this.base = base;
    this.rounds = rounds;
  }

  public int rounds() {
    return rounds;
  }

  public Point launch(double bearingDeg, double declDeg) {
    double up = 50 * sin(toRadians(declDeg));
    double along = 50 * cos(toRadians(declDeg));
    double d = along * (2 * up / 9.8);
    double theta = toRadians(bearingDeg);
    --rounds;
    return new Point((int) (base.x() + d * sin(theta)), (int) (base.y() + d * cos(theta)));
  }

  @Override
  public String toString() {
    return String.format("%s, %d shot%s remaining.", base, rounds, rounds == 1 ? "" : "s");
  }
}
