public class Point {
	double x;
	double y;
	double z;

	public Point(double x, double y) {
		this.x = x;
		this.y = y;
		this.z = 0;
	}

	@Override
	public String toString() {
		return "(" + x + ", " + y + ", " + z + ")";
	}
}
