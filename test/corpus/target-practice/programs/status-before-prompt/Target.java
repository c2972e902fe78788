/*
    Author: model-written sample
    Assignment 6, Target
*/
public class Target {
    private Point start, end;
    private boolean hit;

    Target(Point start, Point end) {
        this.start = start;
        this.end = end;
    }

    // returns true only the first time this target gets hit
    boolean update(Point shell) {
        double midX = (start.getX() + end.getX()) / 2.0;
        double midY = (start.getY() + end.getY()) / 2.0;
        boolean inside = Math.abs(shell.getX() - midX) <= Math.abs(end.getX() - midX)
                && Math.abs(shell.getY() - midY) <= Math.abs(end.getY() - midY);
        boolean isNew = inside && !this.hit;
        this.hit = this.hit || inside;
        return isNew;
    }

    boolean isHit() {
        return this.hit;
    }

    public String toString() {
        return start + " to " + end + (hit ? " [hit]" : " [not hit]");
    }
}
