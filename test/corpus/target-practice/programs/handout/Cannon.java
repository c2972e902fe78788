/*
 * COSC 1010 Homework 6: a cannon
 * Authors: Partner A and Partner B
 */
public class Cannon {
    private static final double VELOCITY = 50;
    private static final double GRAVITY = 9.8;

    private final int number;
    private final Point position;
    private int shots;

    public Cannon(int number, Point position, int shots) {
        this.number = number;
        this.position = position;
        this.shots = shots;
    }

    public boolean isEmpty() {
        return shots <= 0;
    }

    /** Uses one shot and returns where it lands. Angles are in degrees; the bearing is clockwise from +y. */
    public Point fire(double bearing, double declination) {
        shots--;
        double range = VELOCITY * VELOCITY * Math.sin(Math.toRadians(2 * declination)) / GRAVITY;
        double x = position.getX() + range * Math.sin(Math.toRadians(bearing));
        double y = position.getY() + range * Math.cos(Math.toRadians(bearing));
        return new Point(truncate(x), truncate(y), 0);
    }

    /** Cuts toward zero, after removing floating-point dust. */
    private static int truncate(double value) {
        return (int) (Math.round(value * 1e9) / 1e9);
    }

    @Override
    public String toString() {
        return "Cannon " + number + " at " + position + ", " + shots + " shots remaining.";
    }
}
