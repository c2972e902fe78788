package playgrade.host;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;

/** A game's dice and clocks, all from its seed. */
final class Chance {
  private static final long YEAR_2020 = 1_577_836_800_000L, TEN_YEARS = 315_360_000_000L;
  /** `new Random(t)` starts on nearly the same value for seconds on end, so a fair pause must span many of them. */
  private static final int LONGEST_PAUSE = 1 << 18;
  /** A program that reads the clock this often between two inputs is waiting for it to move. */
  private static final int FROZEN_READS = 1000;

  private static Iterator<Object> scripted;
  private static Random stream;
  /** Apart from the dice, so that reading a clock shifts no draw. */
  private static SplittableRandom jitter;
  private static long millis, nanos, reads;

  static synchronized void reset(Map<String, Object> request) {
    long seed = (long) Json.number(request.get("seed"));
    List<Object> fractions = Json.list(request.get("fractions"));
    scripted = fractions == null ? Collections.emptyIterator() : fractions.iterator();
    stream = new Random(seed);
    jitter = new SplittableRandom(seed);
    millis = YEAR_2020 + jitter.nextLong(TEN_YEARS);
    nanos = jitter.nextLong(1L << 52);
    reads = 0;
  }

  static synchronized double fraction() {
    return scripted.hasNext() ? (Double) scripted.next() : stream.nextDouble();
  }

  static synchronized long spareBits() {
    return jitter.nextLong();
  }

  /** The time that a person takes to type. */
  static synchronized void pause() {
    sleep(1000 + jitter.nextInt(LONGEST_PAUSE));
    reads = 0;
  }

  static synchronized void sleep(long duration) {
    millis += duration;
    nanos += duration * 1_000_000;
  }

  static synchronized long millis() {
    if (++reads > FROZEN_READS) sleep(1);
    return millis;
  }

  static synchronized long nanos() {
    return nanos += 1 + jitter.nextInt(1 << 22);
  }
}
