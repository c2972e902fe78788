// Point
public class Point
{
    int x, y, z;

    public Point(int X, int Y, int Z)
    { x = X; y = Y; z = Z; }

    public String toString()
    { return "(" + x + "," + y + "," + z + ")"; }
}
