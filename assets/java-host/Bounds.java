package playgrade.host;

/** What a steerable program calls in place of `draw * bound`. See src/runners/java/bounds.ts. */
public final class Bounds {
  public static double drawTimes(double draw, double bound) {
    if (Luck.isOn() && bound >= 1 && bound <= Luck.MAX_FACES && bound == Math.rint(bound)) {
      Luck.showFaces(draw, (long) bound);
    }
    return draw * bound;
  }

  public static double timesDraw(double bound, double draw) {
    return drawTimes(draw, bound);
  }
}
