/**
 * One cannon.
 * @author (name)
 */
public class Cannon {
    Point place;
    int left;
    Point launch(double bearing, double decl) {
        left--;
        double time = 2 * 50 * Math.sin(Math.toRadians(decl)) / 9.81;
        double ground = 50 * Math.cos(Math.toRadians(decl)) * time;
        return new Point((int) (place.x + ground * Math.sin(Math.toRadians(bearing))), (int) (place.y + ground * Math.cos(Math.toRadians(bearing))), 0);
    }
}
