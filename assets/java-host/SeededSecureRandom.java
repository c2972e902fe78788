package playgrade.host;

import java.security.SecureRandom;
import java.util.stream.IntStream;

/** A SecureRandom on the game's dice. As with a real one, a seed does not fix its sequence. */
public class SeededSecureRandom extends SecureRandom {
  private final SeededRandom dice = new SeededRandom();

  public SeededSecureRandom() {
    super(null, null);
  }

  public SeededSecureRandom(byte[] seed) {
    this();
  }

  public static SecureRandom getInstanceStrong() {
    return new SeededSecureRandom();
  }

  @Override
  public void setSeed(long seed) {}

  @Override
  public void setSeed(byte[] seed) {}

  @Override
  public void nextBytes(byte[] bytes) {
    dice.nextBytes(bytes);
  }

  @Override
  public byte[] generateSeed(int length) {
    byte[] seed = new byte[length];
    nextBytes(seed);
    return seed;
  }

  @Override
  public double nextDouble() {
    return dice.nextDouble();
  }

  @Override
  public float nextFloat() {
    return Luck.isOn() ? Luck.single(Luck.quietly(() -> next(24)) / 0x1p24f) : super.nextFloat();
  }

  @Override
  public boolean nextBoolean() {
    return Luck.isOn() ? Luck.coin(Luck.quietly(() -> next(1)) != 0) : super.nextBoolean();
  }

  @Override
  public int nextInt() {
    return Luck.isOn() ? Luck.raw((int) Luck.quietly(super::nextInt)) : super.nextInt();
  }

  @Override
  public long nextLong() {
    return Luck.isOn() ? Luck.raw(Luck.quietly(super::nextLong)) : super.nextLong();
  }

  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    return Luck.between(Luck.quietly(() -> SeededRandom.naturalLong(this, origin, bound)), origin, bound);
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return Streams.between(super.ints(origin, bound), Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    return Streams.between(super.ints(size, origin, bound), size, origin, bound);
  }

  @Override
  public int nextInt(int bound) {
    return dice.nextInt(bound);
  }

  public int nextInt(int origin, int bound) {
    return dice.nextInt(origin, bound);
  }
}
