public class Cannon { int x, y, n; }
