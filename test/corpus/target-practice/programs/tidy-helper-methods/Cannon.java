/**
 * COSC 1010 Project 6
 * A cannon with a position and some shots.
 * Authors: (name) and (name)
 */
public class Cannon
{
    public static final double VELOCITY = 50.0;
    public static final double GRAVITY = 9.8;
    private Point location;
    private int shots;

    public Cannon(Point location, int shots)
    {
        this.location = location;
        this.shots = shots;
    }

    public boolean isEmpty() { return shots <= 0; }

    public Point fire(double bearing, double declination)
    {
        shots--;
        double up = VELOCITY * Math.sin(Math.toRadians(declination));
        double along = VELOCITY * Math.cos(Math.toRadians(declination));
        double range = along * (2 * up / GRAVITY);
        double x = location.getX() + range * Math.sin(Math.toRadians(bearing));
        double y = location.getY() + range * Math.cos(Math.toRadians(bearing));
        return new Point((int) x, (int) y, 0);
    }

    public String toString()
    {
        return location + ", " + shots + " shots remaining.";
    }
}
