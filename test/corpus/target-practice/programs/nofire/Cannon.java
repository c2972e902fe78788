public class Cannon { Point p; int shots;
  public String toString() { return p + ", " + shots + " shots remaining."; } }
