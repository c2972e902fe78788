// Something to aim at
// Partners: (name) and (name)
public class Target {
    Point from, to;
    boolean gone;
    Target(Point f, Point t) { from = f; to = t; }
    boolean has(Point p) {
        if (p.x < from.x && p.x < to.x || p.x > from.x && p.x > to.x) return false;
        return !(p.y < from.y && p.y < to.y || p.y > from.y && p.y > to.y);
    }
}
