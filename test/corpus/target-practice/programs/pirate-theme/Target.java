//Author: model-written sample
//An enemy ship (it's a rectangle)

public class Target {
	Point bow, stern;
	boolean sunk;

	public boolean splash(Point ball) {
		int west = bow.x, east = stern.x, south = bow.y, north = stern.y;
		if (west > east) {
			west = stern.x;
			east = bow.x;
		}
		if (south > north) {
			south = stern.y;
			north = bow.y;
		}
		return west <= ball.x && ball.x <= east && south <= ball.y && ball.y <= north;
	}
}
