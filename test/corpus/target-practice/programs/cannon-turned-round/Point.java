public class Point {
   private int x; private int y;
   public Point(int px, int py) { x = px; y = py; }
   public int x() { return x; }
   public int y() { return y; }
   public String show() { return "(" + x + "," + y + ",0)"; }
}
