public class Point {
    double x, y;

    Point(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public String toString() {
        return x+","+y;
    }
}
