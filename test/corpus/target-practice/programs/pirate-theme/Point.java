//Author: model-written sample
//X marks the spot

public class Point {
	public int x, y, z;

	public Point(double x, double y) {
		this.x = (int) x;
		this.y = (int) y;
	}

	public String toString() {
		return "(" + x + "," + y + "," + z + ")";
	}
}
