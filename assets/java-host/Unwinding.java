package playgrade.host;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A real System.exit runs no `finally` and cannot be caught. So a method that could catch a Stop gets a first handler
 * that throws it on, and a `catch (Throwable)` loop does not cost a new JVM each game.
 */
final class Unwinding {
  private static final byte THROW = (byte) 0xbf, FULL_FRAME = (byte) 255, OBJECT = 7;
  private static final int MAX_CODE = 65535, FRAME_BYTES = 10, ADDED_BYTES = 1 + 8 + FRAME_BYTES;

  /** Takes and returns a whole Code attribute. */
  static byte[] letStopThrough(byte[] attribute, ConstantPool pool) {
    ByteBuffer in = ByteBuffer.wrap(attribute);
    int length = in.getInt(10);
    int table = 14 + length;
    int handlers = u2(in, table);
    if (length == MAX_CODE || !catchesErrors(in, table + 2, handlers, pool)) return attribute;
    int frames = table + 2 + 8 * handlers + 2;
    while (!pool.text(u2(in, frames)).equals("StackMapTable")) frames += 6 + in.getInt(frames + 2);
    int framesEnd = frames + 6 + in.getInt(frames + 2);
    short stop = (short) pool.addClass(Redirects.HOST + "Stop");

    ByteBuffer out = ByteBuffer.wrap(Arrays.copyOf(attribute, attribute.length + ADDED_BYTES));
    out.putInt(2, in.getInt(2) + ADDED_BYTES).putInt(10, length + 1).position(table);
    out.put(THROW).putShort((short) (handlers + 1));
    out.putShort((short) 0).putShort((short) length).putShort((short) length).putShort(stop);
    out.put(attribute, table + 2, frames - table);
    out.putInt(in.getInt(frames + 2) + FRAME_BYTES).putShort((short) (u2(in, frames + 6) + 1));
    out.put(attribute, frames + 8, framesEnd - frames - 8);
    out.put(FULL_FRAME).putShort((short) (length - lastFrameOffset(in, frames + 6) - 1));
    out.putShort((short) 0).putShort((short) 1).put(OBJECT).putShort(stop);
    return out.put(attribute, framesEnd, attribute.length - framesEnd).array();
  }

  private static boolean catchesErrors(ByteBuffer in, int at, int handlers, ConstantPool pool) {
    for (int handler = 0; handler < handlers; handler++) {
      int type = u2(in, at + 8 * handler + 6);
      if (type == 0 || pool.className(type).matches("java/lang/(Throwable|Error)")) return true;
    }
    return false;
  }

  private static int lastFrameOffset(ByteBuffer in, int at) {
    in.position(at);
    int offset = -1;
    for (int frames = next(in); frames > 0; frames--) {
      int kind = in.get() & 0xff;
      offset += 1 + (kind < 128 ? kind % 64 : next(in));
      if (kind == 255) {
        skipTypes(in, next(in));
        skipTypes(in, next(in));
      } else if (kind > 251) {
        skipTypes(in, kind - 251);
      } else if (kind >= 64 && kind <= 247) {
        skipTypes(in, 1);
      }
    }
    return offset;
  }

  private static void skipTypes(ByteBuffer in, int count) {
    for (int type = 0; type < count; type++) if (in.get() >= OBJECT) next(in);
  }

  private static int next(ByteBuffer in) {
    return in.getShort() & 0xffff;
  }

  private static int u2(ByteBuffer in, int at) {
    return in.getShort(at) & 0xffff;
  }
}
