/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Cannon {
  Point pos; int balls;
  Point shoot(double bearing, double dec) {
    double t = 2 * 90 * Math.sin(Math.toRadians(dec)) / 32;
    double d = 90 * Math.cos(Math.toRadians(dec)) * t;
    balls -= 1;
    return new Point((int) (pos.x + d * Math.cos(Math.toRadians(bearing))), (int) (pos.y + d * Math.sin(Math.toRadians(bearing))), 0);
  }
}
