/**
 * One target.
 * @author (name)
 */
public class Target {
    Point one, two;
    boolean down = false;
    private static boolean between(int v, int a, int b) { return a <= v && v <= b || b <= v && v <= a; }
    boolean covers(Point p) { return between(p.x, one.x, two.x) && between(p.y, one.y, two.y); }
}
