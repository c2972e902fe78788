/*****************************
 * Cannon for Project 6
 * @author (name), (name)
 *****************************/
public class Cannon
{
	private Point base;
	public int balls;

	public Cannon(Point p, int n)
	{
		base = p;
		balls = n;
	}

	public Point launch(double bearing, double declination)
	{
		balls--;
		double vz = 50 * Math.sin(Math.toRadians(declination));
		double vh = 50 * Math.cos(Math.toRadians(declination));
		double t = vz / 4.9;
		double vx = vh * Math.sin(Math.toRadians(bearing));
		double vy = vh * Math.cos(Math.toRadians(bearing));
		return new Point(base.x() + (int) (vx * t), base.y() + (int) (vy * t));
	}

	public void print(int n)
	{
		System.out.println("  Cannon " + n + " at " + base + ", " + balls + " shots remaining.");
	}
}
