package playgrade.host;

import java.nio.ByteBuffer;

/** The sizes of the JVM's instructions. */
final class Instructions {
  private static final int INCREMENT = 0x84, TABLE_SWITCH = 0xaa, LOOKUP_SWITCH = 0xab, WIDE = 0xc4;

  /** By opcode, sixteen to a string. */
  private static final String LENGTHS =
      "1111111111111111" + "2323322222111111" + "1111111111111111" + "1111112222211111"
          + "1111111111111111" + "1111111111111111" + "1111111111111111" + "1111111111111111"
          + "1111311111111111" + "1111111113333333" + "3333333332001111" + "1133333335532311"
          + "3311043355";

  /** The length of the instruction at `at`, in a method whose code begins at `start`. */
  static int length(ByteBuffer code, int start, int at) {
    int opcode = code.get(at) & 0xff;
    int aligned = start + ((at - start + 4) & ~3);
    if (opcode == TABLE_SWITCH) return aligned - at + 16 + 4 * (code.getInt(aligned + 8) - code.getInt(aligned + 4));
    if (opcode == LOOKUP_SWITCH) return aligned - at + 8 + 8 * code.getInt(aligned + 4);
    if (opcode == WIDE) return (code.get(at + 1) & 0xff) == INCREMENT ? 6 : 4;
    return LENGTHS.charAt(opcode) - '0';
  }
}
