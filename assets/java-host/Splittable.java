package playgrade.host;

import java.util.SplittableRandom;

/** What rewritten classes call in place of the methods of SplittableRandom, which cannot be extended. */
public final class Splittable {
  public static int nextInt(SplittableRandom dice) {
    return Luck.raw(dice.nextInt());
  }

  public static int nextInt(SplittableRandom dice, int bound) {
    return (int) Luck.between(dice.nextInt(bound), 0, bound);
  }

  public static int nextInt(SplittableRandom dice, int origin, int bound) {
    return (int) Luck.between(dice.nextInt(origin, bound), origin, bound);
  }

  public static long nextLong(SplittableRandom dice) {
    return Luck.raw(dice.nextLong());
  }

  public static long nextLong(SplittableRandom dice, long bound) {
    return Luck.between(dice.nextLong(bound), 0, bound);
  }

  public static long nextLong(SplittableRandom dice, long origin, long bound) {
    return Luck.between(dice.nextLong(origin, bound), origin, bound);
  }

  public static double nextDouble(SplittableRandom dice) {
    return Luck.fraction(dice.nextDouble(), 0);
  }

  public static boolean nextBoolean(SplittableRandom dice) {
    return Luck.coin(dice.nextBoolean());
  }
}
