public class Cannon {
    static final double V = 50, G = 9.8;
    Point where; int shots;
    public Cannon(Point w, int s) { where = w; shots = s; }
    Point shoot(double b, double d) {
        shots -= 1;
        double len = V * V / G * Math.sin(d * Math.PI / 90);
        return new Point(where.x + (int) (len * Math.cos(b * Math.PI / 180)), where.y + (int) (len * Math.sin(b * Math.PI / 180)));
    }
    void print(String pad, int n) { System.out.println(pad + "Cannon " + n + " at " + where + ", " + shots + " shots remaining."); }
}
