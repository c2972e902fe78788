/**
 * The Cannon class works out where a cannonball will land.
 *
 * @author model-written sample
 */
public class Cannon {
    private final double MUZZLE_VELOCITY = 50;
    private final double GRAVITY = 9.81;
    private Point location;
    private int numberOfShots;

    public Cannon(Point startingLocation, int startingShots) {
        location = startingLocation;
        numberOfShots = startingShots;
    }

    public int getNumberOfShots() {
        return numberOfShots;
    }

    public void useOneShot() {
        numberOfShots = numberOfShots - 1;
    }

    public Point calculateImpact(double bearing, double declination) {
        double bearingInRadians = Math.toRadians(bearing);
        double declinationInRadians = Math.toRadians(declination);
        double distance = MUZZLE_VELOCITY * MUZZLE_VELOCITY / GRAVITY * Math.sin(2 * declinationInRadians);
        Point answer = new Point();
        answer.setLocation((int) (location.getXCoordinate() + distance * Math.sin(bearingInRadians)),
                (int) (location.getYCoordinate() + distance * Math.cos(bearingInRadians)));
        return answer;
    }

    public String describe() {
        return "is located at " + location + " and has " + numberOfShots + " shots left.";
    }
}
