package playgrade.host;

import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** What rewritten classes call in place of the JDK's methods of the same names. See Redirects. */
public final class Hooks {
  private static final int LONGEST_ANIMATION = 2000;

  public static double random() {
    return Luck.fraction(Chance.fraction(), 0);
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, new SeededRandom());
  }

  public static SplittableRandom splittableRandom() {
    return new SplittableRandom(Chance.spareBits());
  }

  public static UUID randomUUID() {
    return new UUID(Chance.spareBits() & ~0xf000L | 0x4000L, Chance.spareBits() >>> 2 | Long.MIN_VALUE);
  }

  public static void exit(int status) {
    throw Run.current.stop("exited", status == 0 ? null : "it exited with status " + status);
  }

  public static void exit(Runtime runtime, int status) {
    exit(status);
  }

  public static void halt(Runtime runtime, int status) {
    exit(status);
  }

  /** The JVM outlives the game, so a hook would never run, and would only keep its classes in memory. */
  public static void addShutdownHook(Runtime runtime, Thread hook) {}

  public static Terminal console() {
    return new Terminal();
  }

  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    if (Run.current.over) throw new Stop();
    // A background thread that never slept would flood the output, or end the game by its time limit at once.
    if (!Run.current.isOwnThread()) Thread.sleep(millis > LONGEST_ANIMATION ? millis : 1);
    Chance.sleep(millis);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(millis);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, duration.toMillis()));
  }

  public static void sleep(TimeUnit unit, long duration) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(duration)));
  }

  public static long currentTimeMillis() {
    return Chance.millis();
  }

  public static long nanoTime() {
    return Chance.nanos();
  }

  public static Date date() {
    return new Date(Chance.millis());
  }

  public static GregorianCalendar calendar() {
    GregorianCalendar calendar = new GregorianCalendar();
    calendar.setTimeInMillis(Chance.millis());
    return calendar;
  }

  public static Calendar getInstance() {
    return calendar();
  }

  public static Clock systemUTC() {
    return new Now(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return systemUTC();
  }
}
