/**
 * A rectangular target lying on the ground.
 * Author: model-written sample
 */
public class Target
{
    private Point first;
    private Point second;
    private boolean hit;

    public Target(Point first, Point second)
    {
        this.first = first;
        this.second = second;
        hit = false;
    }

    /** Returns true if p is inside this target. */
    public boolean contains(Point p)
    {
        int left = Math.min(first.getX(), second.getX());
        int right = Math.max(first.getX(), second.getX());
        int bottom = Math.min(first.getY(), second.getY());
        int top = Math.max(first.getY(), second.getY());
        return p.getX() >= left && p.getX() <= right
            && p.getY() >= bottom && p.getY() <= top;
    }

    public void setHit() { hit = true; }
    public boolean isHit() { return hit; }

    public String toString()
    {
        String s = "[" + first + ":" + second + "]";
        if (hit)
            s = s + " HIT";
        return s;
    }
}
