/*****************************
 * Partner A and Partner B
 * Target Practise part 2
 *****************************/
public class Cannon {
    Point p;
    int shots;
    Point fire(double b, double d) {
        double far = (90.0 * 90.0 / 32.0) * Math.sin(Math.toRadians(d + d));
        shots--;
        return new Point((int) (p.x + far * Math.sin(Math.toRadians(b))), (int) (p.y + far * Math.cos(Math.toRadians(b))));
    }
    public String toString() { return " has " + shots + (shots == 1 ? " shot" : " shots") + " remaning, located at " + p; }
}
