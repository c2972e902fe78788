/*
* Cannon.java
* COSC 1010 Homework 6, Target Practice Part II
* Authors: Partner A and Partner B
*/
public class Cannon {
    Point pos;
    int shots, loaded;

    Cannon(Point pos, int shots) {
        this.pos = pos;
        this.shots = shots;
        loaded = shots;
    }

    Point fire(double bearing, double dec) {
        shots--;
        double range = 50 * 50 * Math.sin(Math.toRadians(2 * dec)) / 9.8;
        double r = Math.toRadians(bearing);
        return new Point(pos.x + range * Math.cos(r), pos.y + range * Math.sin(r));
    }
}
