/**
 * The Target class stores two corners and remembers whether it was hit.
 *
 * @author model-written sample
 */
public class Target {
    private Point firstCorner;
    private Point secondCorner;
    private boolean hasBeenHit;

    public Target(Point one, Point two) {
        firstCorner = one;
        secondCorner = two;
    }

    /** A number is between two others if the differences have opposite signs. */
    public boolean isInside(Point shot) {
        double xProduct = (double) (shot.getXCoordinate() - firstCorner.getXCoordinate())
                * (shot.getXCoordinate() - secondCorner.getXCoordinate());
        double yProduct = (double) (shot.getYCoordinate() - firstCorner.getYCoordinate())
                * (shot.getYCoordinate() - secondCorner.getYCoordinate());
        return xProduct <= 0 && yProduct <= 0;
    }

    public boolean getHasBeenHit() {
        return hasBeenHit;
    }

    public void setHasBeenHit(boolean value) {
        hasBeenHit = value;
    }

    public String describe() {
        String sentence = "stretches from " + firstCorner + " to " + secondCorner;
        if (hasBeenHit) {
            return sentence + " and has been hit.";
        } else {
            return sentence + " and has not been hit yet.";
        }
    }
}
