public class Point {
	int x, y;
	Point(int x, int y) { this.x = x; this.y = y; }
	Point(java.util.Scanner s) { System.out.print("X? "); x = s.nextInt(); System.out.print("Y? "); y = s.nextInt(); }
	public String toString() { return "(" + x + "," + y + ",0)"; }
}
