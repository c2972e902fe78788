/**
 * A point in three dimensions. Given out with Project 5.
 */
public class Point
{
    private int x, y, z;

    public Point(int x, int y, int z)
    {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public int getX() { return x; }
    public int getY() { return y; }
    public int getZ() { return z; }

    public String toString()
    {
        return "(" + x + "," + y + "," + z + ")";
    }
}
