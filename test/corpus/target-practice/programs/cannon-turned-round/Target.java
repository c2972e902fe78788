public class Target {
   public Point first, second;
   public int timesHit = 0;
   public boolean inside(Point p) {
      if (p.x() < first.x() && p.x() < second.x()) return false;
      if (p.x() > first.x() && p.x() > second.x()) return false;
      if (p.y() < first.y() && p.y() < second.y()) return false;
      if (p.y() > first.y() && p.y() > second.y()) return false;
      return true;
   }
}
