/**
 * Project 6
 * @author Partner A
 * @author Partner B
 */
public class Target
{
    int left, right, bottom, top;
    boolean hit;
    public Target(Point p, Point q)
    {
        left = Math.min(p.x, q.x);
        right = Math.max(p.x, q.x);
        bottom = Math.min(p.y, q.y);
        top = Math.max(p.y, q.y);
    }
    public boolean check(Point p)
    {
        boolean in = p.x >= left && p.x <= right && p.y >= bottom && p.y <= top;
        if (in) hit = true;
        return in;
    }
}
