// Something to aim with
// Partners: (name) and (name)
public class Cannon {
    static final double SPEED = 50, G = 9.8;
    Point home;
    int balls;
    Cannon(Point h, int b) { home = h; balls = b; }
    Point boom(double bearing, double up) {
        balls = balls - 1;
        double far = SPEED * SPEED / G * Math.sin(Math.toRadians(up * 2));
        Point p = new Point();
        p.x = (int) (home.x + far * Math.cos(Math.toRadians(90 - bearing)));
        p.y = (int) (home.y + far * Math.sin(Math.toRadians(90 - bearing)));
        return p;
    }
}
