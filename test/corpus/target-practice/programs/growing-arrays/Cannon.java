// Cannon.java
// COSC 1010 homework 6
// Author: (name)
package project6;
public class Cannon {
    final int id;
    final Point base;
    int shots;
    Cannon(int id, Point base, int shots) { this.id = id; this.base = base; this.shots = shots; }
    Point fire(double bearing, double declination) {
        double b = bearing * Math.PI / 180, d = declination * Math.PI / 180;
        double time = 2 * 90 * Math.sin(d) / 32, range = 90 * Math.cos(d) * time;
        shots -= 1;
        return new Point((int) (base.x() + range * Math.cos(b)), (int) (base.y() + range * Math.sin(b)), 0);
    }
    @Override public String toString() { return "Cannon " + id + " at " + base + ", " + shots + (shots == 1 ? " shot" : " shots") + " remaining."; }
}
