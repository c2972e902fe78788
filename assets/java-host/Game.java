package playgrade.host;

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** One run of `main`. The student's own thread talks to playgrade, so a turn needs no hand-over between threads. */
final class Game extends Run {
  private volatile boolean waiting;

  static void play(ClassLoader loader, String mainClass) throws ClassNotFoundException {
    Class<?> type = Class.forName(mainClass, false, loader);
    Method main = mainOf(type);
    main.setAccessible(true);
    Thread.currentThread().setContextClassLoader(loader);
    Game game = new Game();
    game.begin();
    try {
      Object[] args = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
      main.invoke(Modifier.isStatic(main.getModifiers()) ? null : construct(type), args);
      awaitThreads();
      game.stop("exited", null);
    } catch (Throwable thrown) {
      Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      if (!game.over) game.threadDied(Thread.currentThread(), cause);
    }
    game.finish();
  }

  /** JDK 25's rules, on every JDK: static or not, with arguments or without. */
  static Method mainOf(Class<?> type) {
    Method found = null;
    for (Method method : type.getDeclaredMethods()) {
      if (!method.getName().equals("main") || method.getReturnType() != void.class) continue;
      if (Modifier.isPrivate(method.getModifiers())) continue;
      if (Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) return method;
      if (method.getParameterCount() == 0) found = method;
    }
    return found;
  }

  @Override
  String ask() {
    synchronized (this) {
      if (over) throw new Stop();
      Watchdog.idle();
      report("waiting", null);
      waiting = true;
    }
    Map<String, Object> request = Channel.receive();
    for (; "describe".equals(request.get("do")); request = Channel.receive()) Host.describe();
    waiting = false;
    String line = (String) request.get("line");
    if (line == null) {
      Host.pending = request;
      throw stop(null, null);
    }
    Chance.pause();
    Luck.supply(Json.list(request.get("luck")));
    Watchdog.running();
    return line;
  }

  @Override
  void report(String state, String problem) {
    String output = Output.take();
    List<Object> draws = Luck.takeDraws();
    // Another thread ended the game while this one waits for a line, and that read cannot be called off.
    if (waiting) throw Channel.quit("state", state, "output", output, "problem", problem, "draws", draws, "retired", true);
    Channel.send("state", state, "output", output, "problem", problem, "draws", draws);
  }

  @Override
  void threadDied(Thread thread, Throwable thrown) {
    if (thrown instanceof VerifyError) throw Channel.fail(thrown);
    if (thrown instanceof StackOverflowError) keepRepeatedFrame(thrown);
    try {
      PrintStream out = Output.printer();
      out.print("Exception in thread \"" + thread.getName().replaceAll("-\\d+", "") + "\" ");
      thrown.printStackTrace(out);
    } catch (Throwable unprintable) {
      // The output is full, or the exception's own methods threw. It is a crash all the same.
    }
    stop("crashed", null);
  }

  /** Where the stack runs out differs from run to run; the call that filled it does not. */
  private static void keepRepeatedFrame(Throwable overflow) {
    List<StackTraceElement> frames = Arrays.asList(overflow.getStackTrace());
    StackTraceElement kept = null;
    for (StackTraceElement frame : frames) {
      if (frame.getClassName().matches("(java|jdk|sun)\\..*") || Collections.frequency(frames, frame) < 10) continue;
      if (kept == null || frame.toString().compareTo(kept.toString()) < 0) kept = frame;
    }
    if (kept != null) overflow.setStackTrace(new StackTraceElement[] {kept});
  }

  private static Object construct(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static void awaitThreads() throws InterruptedException {
    for (boolean waited = true; waited && THREADS.activeCount() > 1; ) {
      waited = false;
      for (Thread thread : threads()) {
        if (thread.isDaemon() || thread == Thread.currentThread()) continue;
        thread.join();
        waited = true;
      }
    }
  }
}
