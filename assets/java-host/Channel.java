package playgrade.host;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * Lines of JSON on descriptor 3, where neither the JVM's warnings nor a subprocess can corrupt them. playgrade sends a
 * key before any student code runs, and believes only lines that start with it.
 */
final class Channel {
  /** Java on Windows cannot reach descriptor 3, so there the standard input and output take its place. */
  static final boolean IS_STANDARD = Boolean.getBoolean("playgrade.standardStreams");

  private static BufferedReader in;
  private static OutputStream out;
  private static String key;

  static void open() throws ReflectiveOperationException, IOException {
    // Host.main is public, so the program may call it.
    if (in != null) throw new IllegalStateException("playgrade's host is already running");
    FileDescriptor from = IS_STANDARD ? FileDescriptor.in : third();
    in = new BufferedReader(new InputStreamReader(new FileInputStream(from), StandardCharsets.UTF_8));
    out = new FileOutputStream(IS_STANDARD ? FileDescriptor.out : from);
    key = in.readLine();
  }

  private static FileDescriptor third() throws ReflectiveOperationException {
    FileDescriptor descriptor = new FileDescriptor();
    Field number = FileDescriptor.class.getDeclaredField("fd");
    number.setAccessible(true);
    number.setInt(descriptor, 3);
    return descriptor;
  }

  static Map<String, Object> receive() {
    try {
      String line = in.readLine();
      if (line != null) return Json.map(JsonReader.parse(line));
    } catch (IOException closed) {
      // playgrade has gone, as at the end of the stream.
    }
    throw halt();
  }

  static synchronized void send(Object... namesAndValues) {
    // The line break ends whatever somebody else has written.
    StringBuilder line = new StringBuilder(256).append('\n').append(key);
    Json.write(Json.object(namesAndValues), line);
    try {
      out.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException closed) {
      throw halt();
    }
  }

  /** Sends a last message. playgrade starts another JVM when it needs one. */
  static synchronized Error quit(Object... namesAndValues) {
    send(namesAndValues);
    return halt();
  }

  /** Reports a fault of the host's own, which is never the student's. */
  static Error fail(Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    return quit("fault", fault + (trace.length == 0 ? "" : " at " + trace[0]));
  }

  private static Error halt() {
    Runtime.getRuntime().halt(0);
    return new Stop();
  }
}
