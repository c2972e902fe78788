/*
 * Point.java
 * Author: model-written sample
 */

public class Point {

    public final int x;
    public final int y;
    public final int z;

    public Point ( int x, int y, int z ) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public String toString () {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
