/*
    Author: model-written sample
    Assignment 6, Cannon
*/
public class Cannon {
    private Point pos;
    private int ammo;

    Cannon(Point pos, int ammo) {
        this.pos = pos;
        this.ammo = ammo;
    }

    int getAmmo() {
        return this.ammo;
    }

    static double distance(double declination) {
        return (50 * 50 * Math.sin(2 * declination / 180 * Math.PI)) / 9.8;
    }

    Point fire(double bearing, double declination) {
        this.ammo--;
        int dx = (int) (distance(declination) * Math.sin(bearing / 180 * Math.PI));
        int dy = (int) (distance(declination) * Math.cos(bearing / 180 * Math.PI));
        return new Point(pos.getX() + dx, pos.getY() + dy);
    }

    public String toString() {
        return "position " + pos + ", ammo: " + ammo;
    }
}
