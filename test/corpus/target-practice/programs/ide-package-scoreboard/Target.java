/*
 * Project 6
 * Author: model-written sample
 */
package project6;

public class Target {

    public enum State { ACTIVE, HIT }

    private final Point cornerA;
    private final Point cornerB;
    private State state = State.ACTIVE;

    public Target(Point cornerA, Point cornerB) {
        this.cornerA = cornerA;
        this.cornerB = cornerB;
    }

    public boolean testHit(Point p) {
        if (state == State.ACTIVE
                && inRange(p.getX(), cornerA.getX(), cornerB.getX())
                && inRange(p.getY(), cornerA.getY(), cornerB.getY())) {
            state = State.HIT;
            return true;
        }
        return false;
    }

    private static boolean inRange(int value, int a, int b) {
        return a < b ? (value >= a && value <= b) : (value >= b && value <= a);
    }

    @Override
    public String toString() {
        return cornerA + " - " + cornerB + " | Status: " + state;
    }
}
