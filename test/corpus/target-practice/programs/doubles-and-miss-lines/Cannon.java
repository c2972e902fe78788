/* A cannon and its ammo. Author: (name) */
public class Cannon {
    Point at;
    int shots;
    Cannon(Point at, int shots) { this.at = at; this.shots = shots; }
    Point fire(double bearing, double dec) {
        shots--;
        double r = 2500 * Math.sin(Math.toRadians(2 * dec)) / 9.8, b = Math.toRadians(bearing);
        return new Point((int) (at.x + r * Math.sin(b)), (int) (at.y + r * Math.cos(b)));
    }
    public String toString() { return at + ", " + shots + " shots remaining."; }
}
