public class Target {
    Point first = new Point(0, 0), second = new Point(0, 0);
    boolean hit = false;
    public Target(Point f, Point second) { first = f; second = second; }
    boolean inside(Point p) { return Math.abs(p.x - first.x) + Math.abs(p.x - second.x) == Math.abs(first.x - second.x) && Math.abs(p.y - first.y) + Math.abs(p.y - second.y) == Math.abs(first.y - second.y); }
    void print(String pad, int n) { System.out.println(pad + "Target " + n + " at [" + first + ":" + second + "]" + (hit ? " HIT" : "")); }
}
