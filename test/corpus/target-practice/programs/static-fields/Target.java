/* Author: (name)
   Assignment 6 Target class */
public class Target
{
    Point start, end;
    boolean hit = false;

    public Target(int x1, int y1, int x2, int y2)
    {
        start = new Point(x1, y1, 0);
        end = new Point(x2, y2, 0);
    }

    public boolean hitTest(Point P)
    {
        // if its between them one is negative and one is positive
        long horiz = (long)(P.x - start.x) * (P.x - end.x);
        long vert = (long)(P.y - start.y) * (P.y - end.y);
        return horiz <= 0 && vert <= 0;
    }

    public String info()
    { return "[" + start + ":" + end + "]"; }
}
