/*****************************
 * Partner A and Partner B
 * Target Practise part 2
 *****************************/
public class Target {
    Point one, two;
    boolean hit = false;
    boolean has(Point p) {
        if (p.x < one.x && p.x < two.x) return false;
        if (p.x > one.x && p.x > two.x) return false;
        if (p.y < one.y && p.y < two.y) return false;
        if (p.y > one.y && p.y > two.y) return false;
        return true;
    }
    public String toString() { return " is at [" + one + " : " + two + "] hit=" + hit; }
}
