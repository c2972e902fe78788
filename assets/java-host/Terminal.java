package playgrade.host;

import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Stands in for java.io.Console, which is null without a real terminal. */
public final class Terminal implements java.io.Flushable {
  public String readLine() {
    StringBuilder line = new StringBuilder();
    try {
      Reader reader = reader();
      for (int letter = reader.read(); letter != '\n'; letter = reader.read()) line.append((char) letter);
    } catch (IOException closed) {
      throw new IOError(closed);
    }
    return line.toString();
  }

  public String readLine(String format, Object... args) {
    return format(format, args).readLine();
  }

  public char[] readPassword() {
    return readLine().toCharArray();
  }

  public char[] readPassword(String format, Object... args) {
    return readLine(format, args).toCharArray();
  }

  public Terminal format(String format, Object... args) {
    System.out.format(format, args);
    return this;
  }

  public Terminal printf(String format, Object... args) {
    return format(format, args);
  }

  public Terminal format(Locale locale, String format, Object... args) {
    System.out.format(locale, format, args);
    return this;
  }

  public Terminal printf(Locale locale, String format, Object... args) {
    return format(locale, format, args);
  }

  public String readLine(Locale locale, String format, Object... args) {
    return format(locale, format, args).readLine();
  }

  public char[] readPassword(Locale locale, String format, Object... args) {
    return readLine(locale, format, args).toCharArray();
  }

  public Charset charset() {
    return StandardCharsets.UTF_8;
  }

  public Reader reader() {
    return new InputStreamReader(Input.STREAM, StandardCharsets.UTF_8);
  }

  public PrintWriter writer() {
    return new PrintWriter(System.out) {
      @Override
      public void write(String text, int start, int length) {
        super.write(text, start, length);
        flush();
      }

      @Override
      public void println() {
        write("\n");
      }
    };
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {}
}
