/**
 * COSC 1010 Project 6
 * A rectangular target on the ground.
 * Authors: (name) and (name)
 */
public class Target
{
    private Point first, second;
    private boolean hit;

    public Target(Point a, Point b)
    {
        first = a;
        second = b;
    }

    private static boolean between(int v, int a, int b)
    {
        return (a <= v && v <= b) || (b <= v && v <= a);
    }

    public boolean contains(Point p)
    {
        return between(p.getX(), first.getX(), second.getX())
            && between(p.getY(), first.getY(), second.getY());
    }

    public void markHit() { hit = true; }
    public boolean isHit() { return hit; }

    public String toString()
    {
        return "[" + first + ":" + second + "]" + (hit ? " HIT" : "");
    }
}
