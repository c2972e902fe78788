public class Cannon {
	Point p; int n;
	//same as project 5
	Point fire(double b, double d) {
		n--;
		double r = 2500 * Math.sin(2 * Math.toRadians(d)) / 9.8;
		return new Point((int) (r * Math.sin(Math.toRadians(b))), (int) (r * Math.cos(Math.toRadians(b))));
	}
}
