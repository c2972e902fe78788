/* A rectangle to shoot at. Author: (name) */
public class Target {
    Point a, b;
    boolean hit;
    Target(Point a, Point b) { this.a = a; this.b = b; }
    boolean contains(Point p) { return (p.x - a.x) * (p.x - b.x) <= 0 && (p.y - a.y) * (p.y - b.y) <= 0; }
    public String toString() { return "[" + a + ":" + b + "]" + (hit ? " HIT" : ""); }
}
