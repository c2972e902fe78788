/** Point class from the last project */
public class Point
{
	private final int x;
	private final int y;

	public Point(int xIn, int yIn)
	{
		x = xIn;
		y = yIn;
	}
	public int x() { return x; }
	public int y() { return y; }
	public String toString() { return "(" + x + "," + y + ",0)"; }
}
