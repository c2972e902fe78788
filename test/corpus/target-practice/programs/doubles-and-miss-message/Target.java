// Author: (name)
// Homework 6, target class

public class Target {
	Point low;
	Point high;
	boolean destroyed = false;

	public Target(double x1, double y1, double x2, double y2) {
		// put the corners in order so checking is easier
		low = new Point(Math.min(x1, x2), Math.min(y1, y2));
		high = new Point(Math.max(x1, x2), Math.max(y1, y2));
	}

	public boolean checkHit(Point p) {
		if (p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y) {
			destroyed = true;
			return true;
		}
		return false;
	}

	@Override
	public String toString() {
		String s = "[" + low + " : " + high + "]";
		if (destroyed)
			s += " HIT";
		return s;
	}
}
