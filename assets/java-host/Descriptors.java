package playgrade.host;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;

/** File streams that lead to the game when they are opened on FileDescriptor.in, out or err. */
public final class Descriptors {
  public static class In extends FileInputStream {
    private boolean standard;

    public In(FileDescriptor descriptor) {
      super(descriptor == FileDescriptor.in ? new FileDescriptor() : descriptor);
      standard = descriptor == FileDescriptor.in;
    }

    public In(File file) throws FileNotFoundException {
      super(file);
    }

    public In(String name) throws FileNotFoundException {
      super(name);
    }

    @Override
    public int read() throws IOException {
      return standard ? Input.STREAM.read() : super.read();
    }

    @Override
    public int read(byte[] bytes) throws IOException {
      return read(bytes, 0, bytes.length);
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
      return standard ? Input.STREAM.read(bytes, start, length) : super.read(bytes, start, length);
    }

    @Override
    public int available() throws IOException {
      return standard ? Input.STREAM.available() : super.available();
    }
  }

  public static class Out extends FileOutputStream {
    private boolean standard;

    public Out(FileDescriptor descriptor) {
      super(isStandard(descriptor) ? new FileDescriptor() : descriptor);
      standard = isStandard(descriptor);
    }

    public Out(File file) throws FileNotFoundException {
      super(file);
    }

    public Out(File file, boolean append) throws FileNotFoundException {
      super(file, append);
    }

    public Out(String name) throws FileNotFoundException {
      super(name);
    }

    public Out(String name, boolean append) throws FileNotFoundException {
      super(name, append);
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (standard) Output.STREAM.write(bytes, start, length);
      else super.write(bytes, start, length);
    }

    private static boolean isStandard(FileDescriptor descriptor) {
      return descriptor == FileDescriptor.out || descriptor == FileDescriptor.err;
    }
  }
}
