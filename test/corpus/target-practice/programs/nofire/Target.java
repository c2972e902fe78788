public class Target { Point a, b; boolean hit;
  public String toString() { return "[" + a + ":" + b + "]" + (hit ? " HIT" : ""); } }
