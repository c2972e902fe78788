package playgrade.host;

import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Makes each value of `ints(origin, bound)` one draw. JDKs differ in the methods that they call for it. */
final class Streams {
  static IntStream between(IntStream natural, long size, int origin, int bound) {
    if (!Luck.isOn()) return natural;
    PrimitiveIterator.OfInt values = natural.iterator();
    return LongStream.range(0, size).mapToInt(at -> (int) Luck.between(Luck.quietly(values::nextInt), origin, bound));
  }
}
