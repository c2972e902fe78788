/**
 * The Point class stores a location on the field.
 *
 * @author model-written sample
 */
public class Point {
    private int xCoordinate;
    private int yCoordinate;

    public void setLocation(int newX, int newY) {
        xCoordinate = newX;
        yCoordinate = newY;
    }

    public int getXCoordinate() {
        return xCoordinate;
    }

    public int getYCoordinate() {
        return yCoordinate;
    }

    public String toString() {
        return "(" + xCoordinate + ", " + yCoordinate + ", 0)";
    }
}
