/* Author: model-written sample
 * HW6 - target, kept as its low corner and its high corner */
public class Target {
  private final Point low;
  private final Point high;
  private int timesHit;

  public Target(Point p, Point q) {
    low = new Point(Math.min(p.x(), q.x()), Math.min(p.y(), q.y()));
    high = new Point(Math.max(p.x(), q.x()), Math.max(p.y(), q.y()));
  }

  public boolean strike(Point p) {
    if (p.x() < low.x() || p.x() > high.x()) return false;
    if (p.y() < low.y() || p.y() > high.y()) return false;
    timesHit++;
    return true;
  }

  public boolean wasHit() {
    return timesHit > 0;
  }

  @Override
  public String toString() {
    return String.format("[%s:%s]%s", low, high, wasHit() ? " HIT" : "");
  }
}
