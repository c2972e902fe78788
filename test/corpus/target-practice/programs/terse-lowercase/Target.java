// hw6 target
// Author: model-written sample
class Target {
  Point a, b;
  boolean dead;
  Target(Point p, Point q) { a = p; b = q; }
  boolean in(Point p) {
    return Math.abs(p.x - a.x) + Math.abs(p.x - b.x) == Math.abs(a.x - b.x)
        && Math.abs(p.y - a.y) + Math.abs(p.y - b.y) == Math.abs(a.y - b.y);
  }
}
