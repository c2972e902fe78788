package playgrade.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** Lists a game's draws, and puts supplied values in place of the natural ones. See src/referee/program.ts. */
final class Luck {
  /** A double cannot tell more faces apart. */
  static final double MAX_FACES = 0x1p50;

  private static final int MAX_DRAWS = 4000;
  /** How many draws may come between a value and its bound, as in `Math.random() * roll()`. */
  private static final int BOUND_REACH = 16;
  private static final double RAW_RANGE = 0x1p31, LARGEST_FRACTION = 1 - 0x1p-53;

  private static volatile boolean inGame;
  /** The thread that is taking a natural value, for which the JDK may call other methods that draw. */
  private static volatile Thread quiet;
  private static final Map<Object, Queue> queues = new HashMap<>();
  private static List<Object> draws = new ArrayList<>();
  private static boolean overflowed;

  static boolean isOn() {
    return inGame && quiet != Thread.currentThread();
  }

  static synchronized void reset(List<Object> luck) {
    inGame = luck != null;
    takeDraws();
    supply(luck);
  }

  static synchronized void supply(List<Object> luck) {
    if (luck == null) return;
    queues.clear();
    for (Object given : luck) {
      Queue queue = new Queue(Json.map(given));
      for (Object name : Json.list(Json.map(given).get("sites"))) queues.putIfAbsent(name, queue);
    }
  }

  /** The draws since the last reply, or null in a game without luck. */
  static synchronized List<Object> takeDraws() {
    List<Object> taken = draws;
    draws = new ArrayList<>();
    overflowed = false;
    return inGame ? taken : null;
  }

  static synchronized long quietly(LongSupplier natural) {
    Thread before = quiet;
    quiet = Thread.currentThread();
    try {
      return natural.getAsLong();
    } finally {
      quiet = before;
    }
  }

  static double fraction(double natural, long faces) {
    return isOn() ? new Draw(natural, faces, false).fraction : natural;
  }

  /** A value from `origin` up to `bound`. */
  static long between(long natural, long origin, long bound) {
    if (!isOn()) return natural;
    double faces = bound - origin > 0 ? bound - origin : (double) bound - origin;
    double face = natural - origin >= 0 ? natural - origin : (double) natural - origin;
    Draw draw = new Draw(Math.min((face + 0.5) / faces, LARGEST_FRACTION), faces <= MAX_FACES ? (long) faces : 0, false);
    if (!draw.isSteered) return natural;
    return faces <= MAX_FACES ? origin + (long) (draw.fraction * faces)
        : Math.max(origin, Math.min(bound - 1, (long) (origin + draw.fraction * faces)));
  }

  static boolean coin(boolean natural) {
    return between(natural ? 1 : 0, 0, 2) == 1;
  }

  static float single(float natural) {
    return (int) (fraction(natural, 0) * 0x1p24) / 0x1p24f;
  }

  /** A negative value is listed by its size, so that Math.abs of it is the same when it is supplied again. */
  static int raw(int natural) {
    if (!isOn()) return natural;
    Draw draw = new Draw((Math.abs(natural) & Integer.MAX_VALUE) / RAW_RANGE, 0, true);
    return draw.isSteered ? (int) (draw.fraction * RAW_RANGE) : natural;
  }

  /** Only the top 31 bits of its size are listed. The rest of a steered value keep the remainder of those bits. */
  static long raw(long natural) {
    if (!isOn()) return natural;
    Draw draw = new Draw((Math.abs(natural) >> 32 & Integer.MAX_VALUE) / RAW_RANGE, 0, true);
    if (!draw.isSteered) return natural;
    long top = (long) (draw.fraction * RAW_RANGE);
    return (top << 32) + (draw.rawFaces > 0 ? Math.floorMod(top - (top << 32), draw.rawFaces) : top);
  }

  /** Gives its faces to the recent draw that had this value, if there is one. */
  static synchronized void showFaces(double value, long faces) {
    for (int at = draws.size() - 1; !overflowed && at >= Math.max(0, draws.size() - BOUND_REACH); at--) {
      Map<String, Object> draw = Json.map(draws.get(at));
      if (draw.get("fraction").equals(value) && draw.replace("faces", 0L, faces)) return;
    }
  }

  /** The nearest 31-bit integer that shows the fraction's face both by remainder and by scaling, as a fraction. */
  private static double onFace(double fraction, long faces) {
    long raw = (long) (fraction * RAW_RANGE);
    if (faces > 0) {
      long face = (long) (fraction * faces);
      raw += face - raw % faces;
      if (raw * faces >> 31 > face) raw -= faces;
      if (raw * faces >> 31 < face) raw += faces;
    }
    return raw / RAW_RANGE;
  }

  private static final class Queue {
    final Iterator<Object> fractions;
    final long faces;

    Queue(Map<String, Object> given) {
      fractions = Json.list(given.get("fractions")).iterator();
      faces = (long) Json.number(given.get("faces"));
    }
  }

  /** Making one takes from its queue, and lists it. */
  private static final class Draw {
    double fraction;
    boolean isSteered;
    long rawFaces;

    Draw(double natural, long faces, boolean isRaw) {
      fraction = natural;
      synchronized (Luck.class) {
        overflowed = draws.size() >= MAX_DRAWS;
        if (overflowed && !canSteer(isRaw)) return;
        Caller caller = new Caller();
        String site = caller.site(), place = caller.place();
        Queue queue = queues.getOrDefault(site, queues.getOrDefault(place, queues.get("*")));
        if (queue != null) steer(queue, isRaw);
        if (!overflowed) draws.add(Json.object("site", site, "place", place, "faces", faces, "fraction", fraction));
      }
    }

    private static boolean canSteer(boolean isRaw) {
      for (Queue queue : queues.values()) if (queue.fractions.hasNext() || (isRaw && queue.faces > 0)) return true;
      return false;
    }

    private void steer(Queue queue, boolean isRaw) {
      isSteered = queue.fractions.hasNext();
      if (isSteered) fraction = (Double) queue.fractions.next();
      if (!isRaw) return;
      rawFaces = queue.faces;
      isSteered |= rawFaces > 0;
      fraction = onFace(fraction, rawFaces);
    }
  }
}
