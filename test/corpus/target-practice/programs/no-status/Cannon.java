// Partner A and Partner B
// Homework 6

public class Cannon {
	Point where;
	int ammo;
	Cannon(Point p, int n) { where = p; ammo = n; }
	Point shoot(double b, double d) {
		ammo = ammo - 1;
		b = b * Math.PI / 180;
		d = d * Math.PI / 180;
		double time = 2 * 90 * Math.sin(d) / 32;
		double dist = 90 * Math.cos(d) * time;
		return new Point((int)(where.x + dist * Math.cos(b)), (int)(where.y + dist * Math.sin(b)));
	}
}
