/*****************************
 * Target for Project 6
 * @author (name), (name)
 *****************************/
public class Target
{
	private Point corner1, corner2;
	public boolean dead;

	public Target(Point c1, Point c2)
	{
		corner1 = c1;
		corner2 = c2;
	}

	public boolean covers(Point p)
	{
		int left = Math.min(corner1.x(), corner2.x());
		int bottom = Math.min(corner1.y(), corner2.y());
		int width = Math.abs(corner1.x() - corner2.x());
		int height = Math.abs(corner1.y() - corner2.y());
		return p.x() >= left && p.x() <= left + width && p.y() >= bottom && p.y() <= bottom + height;
	}

	public void print(int n)
	{
		System.out.print("  Target " + n + " at [" + corner1 + ":" + corner2 + "]");
		if (dead)
			System.out.print(" HIT");
		System.out.println();
	}
}
