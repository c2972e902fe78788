public class Cannon { Point p; int s; Cannon(Point q, int n) { p = q; s = n; } }
