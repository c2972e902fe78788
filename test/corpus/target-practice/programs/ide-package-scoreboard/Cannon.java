/*
 * Project 6
 * Author: model-written sample
 */
package project6;

public class Cannon {

    private final Point location;
    private int shells;

    public Cannon(Point location, int shells) {
        this.location = location;
        this.shells = shells;
    }

    public boolean hasShells() {
        return shells > 0;
    }

    /**
     * @return where the shell lands, or null if the cannon is empty
     */
    public Point fire(double bearing, double elevation) {
        if (!hasShells()) {
            return null;
        }
        shells--;
        double vz = 50 * Math.sin(Math.toRadians(elevation));
        double vGround = 50 * Math.cos(Math.toRadians(elevation));
        double vx = vGround * Math.sin(Math.toRadians(bearing));
        double vy = vGround * Math.cos(Math.toRadians(bearing));
        double seconds = vz / 4.9;
        return new Point((int) (location.getX() + vx * seconds), (int) (location.getY() + vy * seconds), 0);
    }

    @Override
    public String toString() {
        return location + " | Shots left: " + shells;
    }
}
