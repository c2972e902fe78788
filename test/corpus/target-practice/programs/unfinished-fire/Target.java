public class Target {

	Point a;
	Point b;

	public Target(Point a, Point b) {
		this.a = a;
		this.b = b;
	}

	public boolean isHit(Point impact) {
		// TODO Auto-generated method stub
		return false;
	}

	public String toString() {
		return "[" + a + ":" + b + "]";
	}
}
