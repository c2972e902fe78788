public class Target {
   private Point p1, p2;

   public Target(Point p1, Point p2) {
       this.p1 = p1;
       this.p2 = p2;
   }

   // returns true if the point is in the target
   public boolean isHit(Point p) {
       return p.getX() >= Math.min(p1.getX(), p2.getX()) && p.getX() <= Math.max(p1.getX(), p2.getX())
               && p.getY() >= Math.min(p1.getY(), p2.getY()) && p.getY() <= Math.max(p1.getY(), p2.getY());
   }

   public String toString() {
       return "[" + p1 + ":" + p2 + "]";
   }
}
