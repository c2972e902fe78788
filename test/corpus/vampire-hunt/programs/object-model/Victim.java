public class Victim {
    private final int x, y;

    /** Victim: hides on a random square. */
    public Victim(Dice dice) { x = dice.myRand(0, 9); y = dice.myRand(0, 9); }

    /** distanceTo: how far the victim is from a guess. */
    public double distanceTo(int gx, int gy) { return findDistance(x, y, gx, gy); }

    /** findDistance: the distance between any two points. */
    public double findDistance(int x1, int y1, int x2, int y2) { return Math.hypot(x1 - x2, y1 - y2); }

    /** toString: the position as text. */
    @Override
    public String toString() { return "[" + x + ", " + y + "]"; }
}
