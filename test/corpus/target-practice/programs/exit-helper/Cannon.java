/**
 * Cannon.java - Project 6, Target Practice Part II
 * Author: (name)
 */
public class Cannon {
    Point at;
    int shots;
    Cannon(Point at, int shots) { this.at = at; this.shots = shots; }
    Point fire(double bearing, double dec) {
        shots--;
        double r = 2500 * Math.sin(Math.toRadians(2 * dec)) / 9.8;
        return new Point((int) (at.x + r * Math.sin(Math.toRadians(bearing))), (int) (at.y + r * Math.cos(Math.toRadians(bearing))));
    }
    public String toString() { return at + ", " + shots + " shots remaining"; }
}
