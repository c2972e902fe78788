/**
 * Point - holds x, y and z as doubles.
 * Author: model-written sample
 */
public record Point(double x, double y, double z) {
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
