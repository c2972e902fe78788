// Author: (name)
// Homework 6, cannon class

public class Cannon {
	Point pos;
	int ammo;

	public Cannon(double x, double y, int ammo) {
		pos = new Point(x, y);
		this.ammo = ammo;
	}

	public Point shoot(double bearing, double dec) {
		ammo = ammo - 1;
		double b = bearing * Math.PI / 180;
		double d = dec * Math.PI / 180;
		double dist = Math.pow(50, 2) * Math.sin(2 * d) / 9.81;
		return new Point(pos.x + dist * Math.cos(b), pos.y + dist * Math.sin(b));
	}

	@Override
	public String toString() {
		return pos + ", " + ammo + " shots remaining";
	}
}
