/**
 * A cannon with a position and a number of shots.
 * Author: model-written sample
 */
public class Cannon
{
    public static final double VELOCITY = 50.0;
    public static final double GRAVITY = 9.8;

    private Point position;
    private int shots;

    public Cannon(Point position, int shots)
    {
        this.position = position;
        this.shots = shots;
    }

    public boolean isEmpty() { return shots <= 0; }

    /** Uses one shot and returns where it lands. */
    public Point fire(double bearing, double declination)
    {
        shots--;
        double range = VELOCITY * VELOCITY * Math.sin(Math.toRadians(2 * declination)) / GRAVITY;
        double x = position.getX() + range * Math.sin(Math.toRadians(bearing));
        double y = position.getY() + range * Math.cos(Math.toRadians(bearing));
        return new Point((int) x, (int) y, 0);
    }

    public String toString()
    {
        return position + ", " + shots + " shots remaining.";
    }
}
