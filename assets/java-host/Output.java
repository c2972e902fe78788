package playgrade.host;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Collects System.out and System.err, in order, up to the limit. */
final class Output extends OutputStream {
  static final Output STREAM = new Output();
  static int limit;

  private static final ByteArrayOutputStream BYTES = new ByteArrayOutputStream();

  static PrintStream printer() {
    return new PrintStream(STREAM) {
      // PrintStream's own way through two writers and an encoder takes several times as long.
      @Override
      public void print(String text) {
        byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
        write(bytes, 0, bytes.length);
      }

      @Override
      public void println(String text) {
        print(text + "\n");
      }
    };
  }

  static String take() {
    synchronized (BYTES) {
      String text = new String(BYTES.toByteArray(), StandardCharsets.UTF_8);
      BYTES.reset();
      return text;
    }
  }

  static void discard() {
    BYTES.reset();
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    if (Run.current.over) throw new Stop();
    int room = Math.max(0, limit - BYTES.size());
    BYTES.write(bytes, start, Math.min(length, room));
    if (length > room) throw Run.current.stop("flooded", null);
  }
}
