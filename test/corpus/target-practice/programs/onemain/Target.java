public class Target { int x1, y1, x2, y2; String mark = ""; }
