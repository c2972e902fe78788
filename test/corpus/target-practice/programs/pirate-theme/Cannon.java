//Author: model-written sample
//The cannon. Goes boom.

public class Cannon {
	Point deck;
	int balls;

	public Point boom(double heading, double tilt) {
		balls--;
		double v = 50, g = 9.8;
		double rad = Math.toRadians(tilt);
		double far = 2 * v * v * Math.sin(rad) * Math.cos(rad) / g;
		return new Point(deck.x + far * Math.sin(Math.toRadians(heading)),
				deck.y + far * Math.cos(Math.toRadians(heading)));
	}
}
