package playgrade.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** System.in. It hands over one line a read, as a terminal does, so that several Scanners can share it. */
final class Input extends InputStream {
  /** One object for good, because JDK 25's IO.readln keeps the first that it sees. */
  static final Input STREAM = new Input();

  /** A program that polls this often without reading is waiting for a line. */
  private static final int IDLE_POLLS = 1000;

  private byte[] line = {};
  private int at, polls;
  private boolean closed;

  void reopen() {
    at = line.length;
    polls = 0;
    closed = false;
  }

  @Override
  public synchronized int read() throws IOException {
    fill();
    return line[at++] & 0xff;
  }

  @Override
  public synchronized int read(byte[] bytes, int start, int length) throws IOException {
    if (length == 0) return 0;
    fill();
    int count = Math.min(length, line.length - at);
    System.arraycopy(line, at, bytes, start, count);
    at += count;
    return count;
  }

  @Override
  public synchronized int available() throws IOException {
    if (++polls > IDLE_POLLS) fill();
    return line.length - at;
  }

  /** Lasts for the game, as it would at a real terminal. */
  @Override
  public void close() {
    closed = true;
  }

  private void fill() throws IOException {
    if (closed) throw new IOException("Stream closed");
    polls = 0;
    if (at < line.length) return;
    line = (Run.current.ask() + "\n").getBytes(StandardCharsets.UTF_8);
    at = 0;
  }
}
