package playgrade.host;

/** Stands in for ThreadLocalRandom, with the methods that it has beyond JDK 8's Random. */
public final class LocalRandom extends SeededRandom {
  public static LocalRandom current() {
    return new LocalRandom();
  }

  @Override
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  @Override
  long naturalLong(long origin, long bound) {
    return Math.min(bound - 1, (long) Math.floor(nextDouble(origin, bound)));
  }

  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    if (!(origin < bound)) throw new IllegalArgumentException("bound must be greater than origin");
    return origin + nextDouble() * (bound - origin);
  }
}
