// Homework 6, target class
// Partners: team 12
public class Target {
  java.awt.Rectangle box; Point a, b; boolean hit;
  Target(Point a, Point b) { this.a = a; this.b = b; box = new java.awt.Rectangle(a.x, a.y, 0, 0); box.add(b.x, b.y); box.width++; box.height++; }
}
