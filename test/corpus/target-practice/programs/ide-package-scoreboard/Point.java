/*
 * Project 6
 * Author: model-written sample
 */
package project6;

public class Point {

    private int x;
    private int y;
    private int z;

    public Point() {
        this(0, 0, 0);
    }

    public Point(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /**
     * @return the x
     */
    public int getX() {
        return x;
    }

    /**
     * @return the y
     */
    public int getY() {
        return y;
    }

    @Override
    public String toString() {
        return new StringBuilder("(").append(x).append(',').append(y).append(',').append(z).append(')').toString();
    }
}
