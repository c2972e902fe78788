package playgrade.host;

import java.security.SecureRandom;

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
  public int nextInt(int bound) {
    return dice.nextInt(bound);
  }

  public int nextInt(int origin, int bound) {
    return dice.nextInt(origin, bound);
  }
}
