/**
 * Point.java - Project 6, Target Practice Part II
 * Author: (name)
 */
public class Point {
    final int x, y;
    Point(int x, int y) { this.x = x; this.y = y; }
    public String toString() { return "(" + x + "," + y + ",0)"; }
}
