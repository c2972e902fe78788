// Partner A and Partner B
// Homework 6

public class Target {
	Point a, b;
	boolean destroyed = false;
	Target(Point p, Point q) { a = p; b = q; }
	boolean inside(Point p) {
		boolean okX = (p.x >= a.x && p.x <= b.x) || (p.x >= b.x && p.x <= a.x);
		boolean okY = (p.y >= a.y && p.y <= b.y) || (p.y >= b.y && p.y <= a.y);
		return okX && okY;
	}
}
