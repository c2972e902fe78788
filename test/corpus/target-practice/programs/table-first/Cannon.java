/**
 * Project 6
 * @author Partner A
 * @author Partner B
 */
public class Cannon
{
    Point loc;
    int shots;
    public Cannon(Point p, int s) { loc = p; shots = s; }
    public Point fire(double bearing, double dec)
    {
        shots--;
        double r = 2500 / 9.8 * Math.sin(2 * Math.toRadians(dec));
        return new Point((int) (loc.x + r * Math.sin(Math.toRadians(bearing))), (int) (loc.y + r * Math.cos(Math.toRadians(bearing))));
    }
}
