/* Author: (name)
   Assignment 6 Cannon class */
public class Cannon
{
    Point position;
    static int shots;   // made static so it would compile

    public Cannon(int x, int y, int s)
    {
        position = new Point(x, y, 0);
        shots = s;
    }

    public static boolean hasShots()
    { return shots > 0; }

    public Point Fire(double B, double D)
    {
        shots = shots - 1;
        B = B / 180 * Math.PI;
        D = D / 180 * Math.PI;
        double R = 2 * 50 * 50 * Math.sin(D) * Math.cos(D) / 9.8;
        return new Point((int)(position.x + R * Math.cos(B)), (int)(position.y + R * Math.sin(B)), 0);
    }

    public String info()
    { return position + ", " + shots + " shots left"; }
}
