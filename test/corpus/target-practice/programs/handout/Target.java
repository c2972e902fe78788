/*
 * COSC 1010 Homework 6: a rectangular target
 * Authors: Partner A and Partner B
 */
public class Target {
    private final int number;
    private final Point first;
    private final Point second;
    private boolean hit;

    /** The two points are opposite corners, in any order. */
    public Target(int number, Point first, Point second) {
        this.number = number;
        this.first = first;
        this.second = second;
    }

    /** Tells whether the point lies in this target, edges included. */
    public boolean contains(Point point) {
        return isBetween(point.getX(), first.getX(), second.getX())
            && isBetween(point.getY(), first.getY(), second.getY());
    }

    public boolean isHit() {
        return hit;
    }

    public void markHit() {
        hit = true;
    }

    private static boolean isBetween(int value, int a, int b) {
        return Math.min(a, b) <= value && value <= Math.max(a, b);
    }

    @Override
    public String toString() {
        return "Target " + number + " at [" + first + ":" + second + "]" + (hit ? " HIT" : "");
    }
}
