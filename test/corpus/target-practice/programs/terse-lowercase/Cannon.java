// hw6 cannon
// Author: model-written sample
class Cannon {
  Point p;
  int n;
  Cannon(Point q, int k) { p = q; n = k; }
  Point go(double b, double d) {
    double r = 2500 / 9.8 * Math.sin(d * Math.PI / 90);
    b *= Math.PI / 180;
    n--;
    return new Point((int) (p.x + r * Math.cos(b)), (int) (p.y + r * Math.sin(b)));
  }
}
