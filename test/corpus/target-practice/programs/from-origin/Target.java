public class Target {
	Point lo, hi; boolean h;
	boolean hit(Point p) {
		if (p.x >= lo.x && p.x <= hi.x && p.y >= lo.y && p.y <= hi.y) { h = true; return true; }
		return false;
	}
}
