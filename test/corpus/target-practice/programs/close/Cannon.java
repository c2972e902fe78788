/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Cannon {
  Point at; int shots;
  Cannon(Point p, int n) { at = p; shots = n; }
  Point fire(double b, double d) {
    shots--;
    double r = 2500 * Math.sin(Math.toRadians(2 * d)) / 9.8;
    return new Point((int) (at.x + r * Math.sin(Math.toRadians(b))), (int) (at.y + r * Math.cos(Math.toRadians(b))), 0);
  }
  public String toString() { return at + ", " + shots + " shots remaining."; }
}
