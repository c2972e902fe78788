/**
 * Target - a box between two points.
 * Author: model-written sample
 */
public class Target {
    final Point one;
    final Point two;
    boolean hit;

    Target(Point one, Point two) {
        this.one = one;
        this.two = two;
    }

    boolean surrounds(Point p) {
        var okX = Math.min(one.x(), two.x()) <= p.x() && p.x() <= Math.max(one.x(), two.x());
        var okY = Math.min(one.y(), two.y()) <= p.y() && p.y() <= Math.max(one.y(), two.y());
        return okX && okY;
    }
}
