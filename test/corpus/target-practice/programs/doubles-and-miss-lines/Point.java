public class Point {
    double x, y, z;
    Point(double x, double y) { this.x = x; this.y = y; }
    static Point read(java.util.Scanner in) {
        System.out.print("X? ");
        double x = in.nextDouble();
        System.out.print("Y? ");
        return new Point(x, in.nextDouble());
    }
    public String toString() { return "(" + x + "," + y + "," + z + ")"; }
}
