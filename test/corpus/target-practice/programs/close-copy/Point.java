import java.util.Scanner;
public class Point {
    int x, y, z;
    Point(int a, int b) { x = a; y = b; }
    static Point read(Scanner in) {
        System.out.print("X? "); int a = in.nextInt();
        System.out.print("Y? "); int b = in.nextInt();
        return new Point(a, b);
    }
    public String toString() { return "(" + x + "," + y + "," + z + ")"; }
}
