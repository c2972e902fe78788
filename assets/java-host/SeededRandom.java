package playgrade.host;

import java.util.Random;
import java.util.stream.IntStream;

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
    return Luck.fraction(shared ? Chance.fraction() : super.nextDouble(), 0);
  }

  @Override
  public float nextFloat() {
    return Luck.single(super.nextFloat());
  }

  @Override
  public boolean nextBoolean() {
    return Luck.coin(super.nextBoolean());
  }

  @Override
  public int nextInt() {
    return Luck.raw(super.nextInt());
  }

  @Override
  public long nextLong() {
    return Luck.raw(super.nextLong());
  }

  @Override
  public int nextInt(int bound) {
    if (shared && bound > 0) return (int) (Luck.fraction(Chance.fraction(), bound) * bound);
    return (int) Luck.between(super.nextInt(bound), 0, bound);
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return Streams.between(super.ints(origin, bound), Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    return Streams.between(super.ints(size, origin, bound), size, origin, bound);
  }

  public int nextInt(int origin, int bound) {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    long faces = (long) bound - origin;
    if (shared) return (int) (origin + (long) (Luck.fraction(Chance.fraction(), faces) * faces));
    if (!Luck.isOn()) return naturalInt(origin, bound);
    return (int) Luck.between(Luck.quietly(() -> naturalInt(origin, bound)), origin, bound);
  }

  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    if (!Luck.isOn()) return naturalLong(origin, bound);
    return Luck.between(Luck.quietly(() -> naturalLong(origin, bound)), origin, bound);
  }

  /** JDK 8 has no such methods to override or to call, so the later JDKs' algorithms are spelt out. */
  private int naturalInt(int origin, int bound) {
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

  long naturalLong(long origin, long bound) {
    return naturalLong(this, origin, bound);
  }

  static long naturalLong(Random dice, long origin, long bound) {
    long size = bound - origin;
    long draw = dice.nextLong();
    if ((size & (size - 1)) == 0) return (draw & (size - 1)) + origin;
    if (size < 0) {
      while (draw < origin || draw >= bound) draw = dice.nextLong();
      return draw;
    }
    for (draw >>>= 1; draw + size - 1 - draw % size < 0; ) draw = dice.nextLong() >>> 1;
    return draw % size + origin;
  }
}
