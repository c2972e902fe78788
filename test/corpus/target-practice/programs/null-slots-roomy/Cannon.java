/*
 * Cannon.java
 * Author: model-written sample
 */

public class Cannon {

    private int id;
    private Point where;
    private int ammo;

    public Cannon ( int id, Point where, int ammo ) {
        this.id = id;
        this.where = where;
        this.ammo = ammo;
    }

    public boolean loaded () {
        return ammo > 0;
    }

    public Point fire ( double bearing, double declination ) {
        // 90 feet per second, gravity is 32
        double r = Math.pow( 90, 2 ) / 32 * Math.sin( 2 * Math.toRadians( declination ) );
        double east = r * Math.sin( Math.toRadians( bearing ) );
        double north = r * Math.cos( Math.toRadians( bearing ) );
        ammo -= 1;
        return new Point( (int) ( where.x + east ), (int) ( where.y + north ), 0 );
    }

    public String toString () {
        return "Cannon " + id + " at " + where + ",  " + ammo + " shots remaining";
    }
}
