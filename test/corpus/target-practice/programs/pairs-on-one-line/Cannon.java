/**
 * Cannon - does the projectile math.
 * Author: model-written sample
 */
public class Cannon {
    static final int SPEED = 50;
    final Point origin;
    int shots;

    Cannon(Point origin, int shots) {
        this.origin = origin;
        this.shots = shots;
    }

    Point fire(double bearing, double declination) {
        shots--;
        var range = SPEED * SPEED * Math.sin(Math.toRadians(declination) * 2) / 9.8;
        var x = origin.x() + range * Math.cos(Math.toRadians(bearing));
        var y = origin.y() + range * Math.sin(Math.toRadians(bearing));
        // drop the decimals like the example does
        return new Point((int) x, (int) y, 0);
    }
}
