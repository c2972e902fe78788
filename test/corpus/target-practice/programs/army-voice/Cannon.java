/*************************
 Cannon.java
 Artillery range game
 Author: (name)
*************************/
class Cannon {
    Point spot;
    int ammo;
    Point shoot(double bearing, double angle) {
        double range = 50 * 50 / 9.81 * Math.sin(Math.toRadians(angle) * 2);
        Point p = new Point();
        p.x = (int) (spot.x + range * Math.sin(Math.toRadians(bearing)));
        p.y = (int) (spot.y + range * Math.cos(Math.toRadians(bearing)));
        ammo--;
        return p;
    }
}
