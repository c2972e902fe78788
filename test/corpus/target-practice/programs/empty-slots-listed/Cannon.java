/* COSC 1010 Homework 6, Cannon
   Author: (name) */
package homework6;

public class Cannon {
    private final Point pos;
    private int shots;
    public Cannon(Point p, int s) { pos = p; shots = s; }
    public int getShots() { return shots; }
    public Point fire(double b, double d) {
        shots--;
        double reach = 8100 * Math.sin(2 * Math.toRadians(d)) / 32;
        return new Point((int) (pos.get(0) + reach * Math.sin(Math.toRadians(b))), (int) (pos.get(1) + reach * Math.cos(Math.toRadians(b))));
    }
    public String toString() { return pos + " shots remaining: " + shots; }
}
