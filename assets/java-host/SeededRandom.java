package playgrade.host;

import java.util.Random;

/** Draws from the game's dice, one fraction a draw, unless the program gives it a seed of its own. */
public class SeededRandom extends Random {
  private boolean shared;

  public SeededRandom() {
    super(0);
    shared = true;
  }

  public SeededRandom(long seed) {
    super(seed);
  }

  public static Random getDefault() {
    return new SeededRandom();
  }

  public static Random of(String algorithm) {
    return new SeededRandom();
  }

  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(seed);
    shared = false;
  }

  @Override
  protected int next(int bits) {
    return shared ? (int) (long) (Chance.fraction() * (1L << bits)) : super.next(bits);
  }

  @Override
  public double nextDouble() {
    return shared ? Chance.fraction() : super.nextDouble();
  }

  @Override
  public int nextInt(int bound) {
    return shared && bound > 0 ? (int) (Chance.fraction() * bound) : super.nextInt(bound);
  }

  /** JDK 8 has no such method to override or to call, so the later JDKs' algorithm is spelt out. */
  public int nextInt(int origin, int bound) {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    if (shared) return (int) (origin + (long) (Chance.fraction() * ((long) bound - origin)));
    int size = bound - origin;
    int draw = nextInt();
    if ((size & (size - 1)) == 0) return (draw & (size - 1)) + origin;
    if (size < 0) {
      while (draw < origin || draw >= bound) draw = nextInt();
      return draw;
    }
    for (draw >>>= 1; draw + size - 1 - draw % size < 0; ) draw = nextInt() >>> 1;
    return draw % size + origin;
  }
}
