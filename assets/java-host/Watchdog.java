package playgrade.host;

import java.lang.management.ManagementFactory;

/** Declares a hang by the processor time that the program has had, so that a busy machine cannot cause one. */
final class Watchdog {
  private static final int TICK_MILLIS = 25, UNWIND_TICKS = 8;
  private static final double TICK = TICK_MILLIS / 1000.0;
  /** All the calls of one request together get this many times the allowance of one. */
  private static final int CALLS_FACTOR = 6;

  private enum Phase { IDLE, RUNNING, UNWINDING }

  private static volatile Phase phase = Phase.IDLE;
  private static volatile long turn, request;
  private static volatile double allowance;

  static void allow(double seconds) {
    allowance = seconds;
    request++;
  }

  static void running() {
    enter(Phase.RUNNING);
  }

  static void unwinding() {
    enter(Phase.UNWINDING);
  }

  static void idle() {
    enter(Phase.IDLE);
  }

  private static void enter(Phase next) {
    turn++;
    phase = next;
  }

  static void watch() {
    long seenTurn = -1, seenRequest = -1, lastNanos = -1;
    double onTurn = 0, onRequest = 0;
    for (int ticks = 0; ; ticks++) {
      awaitTick();
      Phase seen = phase;
      Run run = Run.current;
      if (turn != seenTurn) onTurn = ticks = 0;
      if (request != seenRequest) onRequest = 0;
      seenTurn = turn;
      seenRequest = request;
      if (seen == Phase.UNWINDING && ticks > UNWIND_TICKS) throw Channel.quit("retired", true);
      // Measuring loads many classes, so quick replies are spared it.
      if (seen != Phase.RUNNING || (ticks < 2 && run instanceof Game)) {
        lastNanos = -1;
        continue;
      }
      long nanos = processorNanos();
      double charge = lastNanos < 0 ? 0 : nanos > lastNanos ? (nanos - lastNanos) / 1e9 : idleCharge();
      lastNanos = nanos;
      if (ticks > 0) onTurn += charge;
      if (!(run instanceof Game)) onRequest += charge;
      if (onTurn < allowance && onRequest < CALLS_FACTOR * allowance) continue;
      synchronized (run) {
        if (turn == seenTurn || onTurn < allowance) {
          throw Channel.quit("state", "hung", "output", Output.take(), "last", true);
        }
      }
    }
  }

  private static void awaitTick() {
    try {
      Thread.sleep(TICK_MILLIS);
    } catch (InterruptedException byTheProgram) {
      // The program can find this thread, and must not be able to end the watch.
    }
  }

  private static long processorNanos() {
    long total = 0;
    for (Thread thread : Run.threads()) {
      total += Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
    }
    return total;
  }

  /** A runnable thread that got no time may be starved, or blocked in the system: it is charged a little. */
  private static double idleCharge() {
    for (Thread thread : Run.threads()) if (thread.getState() == Thread.State.RUNNABLE) return TICK / 5;
    return TICK;
  }
}
