public class Target { Point a, b; Target(Point p, Point q) { a = p; b = q; } }
