/*
 * Cannon.java
 * Author: (name)
 * 10/26/2010
 */
package project6;

public class Cannon {
    Point place = new Point();
    int shotsLeft;

    public Point fire(double bearing, double declination) {
        double r = 2500 / 9.8 * Math.sin(Math.toRadians(declination * 2));
        int x = (int) (r * Math.sin(Math.toRadians(bearing)) + place.getX());
        int y = (int) (r * Math.cos(Math.toRadians(bearing)) + place.getY());
        shotsLeft -= 1;
        Point p = new Point();
        p.setPoint(x, y, 0);
        return p;
    }

    public String toString() {
        return place + ", " + shotsLeft + " shots remaining.";
    }
}
