package playgrade.host;

/** Unwinds the student's code once its game is over. */
public final class Stop extends Error {
  Stop() {
    super(null, null, false, false);
  }
}
