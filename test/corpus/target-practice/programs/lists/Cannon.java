/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Cannon {
  static int made; int id = made++, shots; Point p;
  Cannon(Point p, int s) { this.p = p; shots = s; }
  Point fire(double b, double d) {
    double range = Math.pow(50, 2) * Math.sin(2 * Math.toRadians(d)) / 9.81;
    System.out.printf("The shell flies %.1f meters.%n", range);
    --shots;
    return new Point((int) (p.x + range * Math.cos(Math.toRadians(b))), (int) (p.y + range * Math.sin(Math.toRadians(b))), 0);
  }
  public String toString() { return "Cannon " + id + " at " + p + ", " + (shots == 0 ? "no shots" : shots == 1 ? "1 shot" : shots + " shots") + " remaining."; }
}
