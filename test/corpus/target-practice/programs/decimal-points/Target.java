/* Author: (name)
   Target.java for target practice part II */
import java.awt.geom.Rectangle2D;
public class Target {
    public Point one, two;
    public boolean isHit(Point p) {
        Rectangle2D r = new Rectangle2D.Double();
        r.setFrameFromDiagonal(one.x, one.y, two.x, two.y);
        return p.x >= r.getMinX() && p.x <= r.getMaxX() && p.y >= r.getMinY() && p.y <= r.getMaxY();
    }
    public String toString() { return "[" + one + ":" + two + "]"; }
}
