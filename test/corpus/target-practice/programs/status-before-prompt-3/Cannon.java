// Cannon class
// Author: (name)
public class Cannon {
    private int id, shots;
    private Point p;
    public Cannon(int id, Point p, int shots) { this.id = id; this.p = p; this.shots = shots; }
    public boolean isEmpty() { return shots <= 0; }
    public Point shoot(double b, double d) {
        shots -= 1;
        double range = 90.0 * 90.0 / 32.0 * Math.sin(d * Math.PI / 90);
        return new Point((int) (p.x + range * Math.cos(b * Math.PI / 180)), (int) (p.y + range * Math.sin(b * Math.PI / 180)));
    }
    public String toString() { return "Cannon " + id + " at " + p + ", " + shots + (shots == 1 ? " shot" : " shots") + " remaining."; }
}
