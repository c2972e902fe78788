package playgrade.host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.regex.Pattern;

/** Commands that only tidy the screen succeed without running: `cmd /c cls` is right on the student's machine. */
public final class Subprocesses {
  private static final Pattern SCREEN_COMMAND =
      Pattern.compile("(?i)(\\S+ [/-]c )?(\\S*/)?(cls|clear|reset|tput|color|title|chcp|mode|pause)( .*)?");

  public static Process start(ProcessBuilder builder) throws IOException {
    if (isForScreen(String.join(" ", builder.command()))) return new Finished();
    if (!Channel.IS_STANDARD || builder.redirectInput() != Redirect.INHERIT) return builder.start();
    // It would read playgrade's requests, so its input is empty, as it is elsewhere.
    Process process = builder.redirectInput(Redirect.PIPE).start();
    builder.redirectInput(Redirect.INHERIT);
    process.getOutputStream().close();
    return process;
  }

  public static Process exec(Runtime runtime, String command) throws IOException {
    return exec(runtime, command.trim().split("\\s+"));
  }

  public static Process exec(Runtime runtime, String[] command) throws IOException {
    return start(new ProcessBuilder(command));
  }

  private static boolean isForScreen(String command) {
    return SCREEN_COMMAND.matcher(command).matches();
  }

  private static final class Finished extends Process {
    @Override
    public OutputStream getOutputStream() {
      return new ByteArrayOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return new ByteArrayInputStream(new byte[0]);
    }

    @Override
    public InputStream getErrorStream() {
      return getInputStream();
    }

    @Override
    public int waitFor() {
      return 0;
    }

    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {}
  }
}
