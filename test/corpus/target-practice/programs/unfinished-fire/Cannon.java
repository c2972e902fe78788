public class Cannon {

	Point p;
	int shots;

	public Cannon(Point p, int shots) {
		this.p = p;
		this.shots = shots;
	}

	public Point fire(double bearing, double declination) {
		// TODO get the formula from project 5
		int x = 0;
		int y = 0;
		shots--;
		return new Point(x, y, 0);
	}

	public String toString() {
		return p + ", " + shots + " shots remaining.";
	}
}
