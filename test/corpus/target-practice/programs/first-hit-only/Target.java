/*
 * Target.java
 * Author: (name)
 * 10/26/2010
 */
package project6;

public class Target {
    Point bottomLeft = new Point();
    Point topRight = new Point();
    boolean gotHit = false;

    public boolean inside(Point p) {
        if (p.getX() >= bottomLeft.getX() && p.getX() <= topRight.getX()) {
            if (p.getY() >= bottomLeft.getY() && p.getY() <= topRight.getY()) {
                return true;
            }
        }
        return false;
    }

    public String toString() {
        if (gotHit == true) {
            return "[" + bottomLeft + ":" + topRight + "] HIT";
        } else {
            return "[" + bottomLeft + ":" + topRight + "]";
        }
    }
}
