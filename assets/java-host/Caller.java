package playgrade.host;

import java.lang.reflect.Method;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Names the program's own calls that led to a draw. */
final class Caller {
  private static final int MAX_FRAMES = 8, MAX_DEPTH = 200;

  /** The binary names of the program's classes, and of its libraries'. */
  static final Set<String> ownClasses = ConcurrentHashMap.newKeySet();

  private final long[] frames = new long[MAX_FRAMES];
  private int count;

  Caller() {
    if (Walker.INSTANCE != null) {
      invoke(Walker.walk, Walker.INSTANCE, (Function<Stream<?>, Object>) this::walk);
      return;
    }
    StackTraceElement[] trace = new Throwable().getStackTrace();
    for (int at = 0; at < Math.min(trace.length, MAX_DEPTH) && count < MAX_FRAMES; at++) {
      if (ownClasses.contains(trace[at].getClassName())) add(trace[at], 0);
    }
  }

  String site() {
    long sum = 0;
    for (long frame : frames) sum += frame;
    return "s" + Long.toString(mix(sum) >>> 24, 36);
  }

  String place() {
    return "p" + Long.toString(frames[0] >>> 24, 36);
  }

  private Object walk(Stream<?> stack) {
    Iterator<?> each = stack.iterator();
    for (int depth = 0; depth < MAX_DEPTH && count < MAX_FRAMES && each.hasNext(); depth++) {
      Object frame = each.next();
      if (!ownClasses.contains(invoke(Walker.className, frame))) continue;
      add((StackTraceElement) invoke(Walker.element, frame), (Integer) invoke(Walker.instruction, frame));
    }
    return null;
  }

  /** The line tells overloads apart. */
  private void add(StackTraceElement frame, int instruction) {
    long method = mix(mix(frame.getClassName().hashCode()) + frame.getMethodName().hashCode());
    long hash = mix(method + ((long) frame.getLineNumber() << 16) + instruction);
    for (int at = 0; at < count; at++) if (frames[at] == hash) return;
    frames[count++] = hash;
  }

  private static long mix(long bits) {
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  private static Object invoke(Method method, Object receiver, Object... args) {
    try {
      return method.invoke(receiver, args);
    } catch (ReflectiveOperationException fault) {
      // The program's own recursion may fill the stack just here.
      if (fault.getCause() instanceof Error) throw (Error) fault.getCause();
      throw Channel.fail(fault);
    }
  }

  /** StackWalker, which JDK 8 lacks. */
  private static final class Walker {
    static Method walk, className, element, instruction;
    static final Object INSTANCE = find();

    private static Object find() {
      try {
        Class<?> walker = Class.forName("java.lang.StackWalker");
        Class<?> frame = Class.forName("java.lang.StackWalker$StackFrame");
        walk = walker.getMethod("walk", Function.class);
        className = frame.getMethod("getClassName");
        element = frame.getMethod("toStackTraceElement");
        instruction = frame.getMethod("getByteCodeIndex");
        return walker.getMethod("getInstance").invoke(null);
      } catch (ReflectiveOperationException missing) {
        return null;
      }
    }
  }
}
