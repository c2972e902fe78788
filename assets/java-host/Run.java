package playgrade.host;

import java.util.Arrays;
import java.util.Locale;

/** One stretch of the student's code: a game, or a script of calls. */
abstract class Run {
  static final ThreadGroup THREADS = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
      if (!(thrown instanceof Stop) && !current.over) current.threadDied(thread, thrown);
    }
  };

  private static final long LINGER_NANOS = 20_000_000;

  static volatile Run current;

  volatile boolean over;
  private final Thread thread = Thread.currentThread();

  /** The next typed line. */
  abstract String ask();

  abstract void report(String state, String problem);

  void threadDied(Thread other, Throwable thrown) {}

  /** Puts back whatever the last run may have changed. */
  final void begin() {
    Output.discard();
    Input.STREAM.reopen();
    System.setIn(Input.STREAM);
    System.setOut(Output.printer());
    System.setErr(Output.printer());
    Locale.setDefault(Locale.US);
    Thread.interrupted();
    current = this;
    Watchdog.running();
  }

  /** Ends the run, unless it has ended. The caller throws the result. */
  final synchronized Stop stop(String state, String problem) {
    if (!over) {
      over = true;
      Watchdog.unwinding();
      if (state != null) report(state, problem);
    }
    if (!isOwnThread()) thread.interrupt();
    return new Stop();
  }

  final boolean isOwnThread() {
    return Thread.currentThread() == thread;
  }

  /** A thread that will not end would spoil the next run, so this JVM is given up if one stays. */
  final void finish() {
    long deadline = System.nanoTime() + LINGER_NANOS;
    while (THREADS.activeCount() > 1) {
      if (System.nanoTime() > deadline) throw Channel.quit("retired", true);
      for (Thread other : threads()) if (other != thread) other.interrupt();
      Thread.yield();
    }
    Watchdog.idle();
  }

  static Thread[] threads() {
    Thread[] threads = new Thread[THREADS.activeCount() + 8];
    return Arrays.copyOf(threads, THREADS.enumerate(threads));
  }
}
