package playgrade.host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Applies the Redirects to one class file. No instruction moves, so jumps and line numbers stay true. */
final class Rewriter {
  private static final int DUP = 0x59, INVOKE_VIRTUAL = 0xb6, INVOKE_SPECIAL = 0xb7, INVOKE_STATIC = 0xb8, NEW = 0xbb;
  private static final int STATIC = 8, FINAL = 16, STATIC_HANDLE = 6, FIRST_VERSION_WITH_MAPS = 51;

  boolean hasStaticState;
  private final byte[] original;
  private final ConstantPool pool;
  /** What follows the constant pool. */
  private final ByteBuffer body;
  private final Map<Integer, Integer> subclasses = new HashMap<>();
  private final Set<Integer> madeStatic = new HashSet<>();

  Rewriter(byte[] bytes) throws IOException {
    original = bytes;
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 8, bytes.length - 8));
    pool = new ConstantPool(in);
    body = ByteBuffer.wrap(Arrays.copyOfRange(bytes, bytes.length - in.available(), bytes.length));
  }

  boolean usesFiles() {
    for (String prefix : new String[] {"java/io/File", "java/nio/file/", "java/io/RandomAccess", "getResource"}) {
      if (pool.mentions(prefix)) return true;
    }
    if (pool.mentions("java/util/ResourceBundle")) return true;
    return pool.mentions("java/io/PrintWriter") || pool.mentions("java/lang/Process");
  }

  byte[] rewrite() throws IOException {
    redirectConstants();
    body.putShort(4, (short) (int) subclasses.getOrDefault(u2(4), u2(4)));
    body.position(8 + 2 * u2(6));
    for (int fields = next(); fields > 0; fields--) {
      hasStaticState |= (next() & (STATIC | FINAL)) == STATIC;
      body.getInt();
      for (int attributes = next(); attributes > 0; attributes--) attribute();
    }
    ByteArrayOutputStream rest = new ByteArrayOutputStream();
    int copied = 0;
    for (int methods = next(); methods > 0; methods--) {
      next();
      String name = pool.text(next());
      hasStaticState |= name.equals("<clinit>");
      next();
      for (int attributes = next(); attributes > 0; attributes--) {
        int start = attribute();
        if (!pool.text(u2(start)).equals("Code")) continue;
        redirectCode(start + 14, body.getInt(start + 10));
        // An old library has no stack maps to extend.
        if (name.equals("<init>") || original[7] < FIRST_VERSION_WITH_MAPS) continue;
        rest.write(body.array(), copied, start - copied);
        copied = body.position();
        rest.write(Unwinding.letStopThrough(Arrays.copyOfRange(body.array(), start, copied), pool));
      }
    }
    rest.write(body.array(), copied, body.limit() - copied);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(original, 0, 8);
    pool.write(new DataOutputStream(out));
    rest.writeTo(out);
    return out.toByteArray();
  }

  private void redirectConstants() {
    int count = pool.entries.size();
    boolean usesDescriptors = pool.mentions("java/io/FileDescriptor");
    for (int index = 1; index < count; index++) {
      ConstantPool.Entry entry = pool.get(index);
      if (entry.tag == ConstantPool.TEXT) {
        for (String[] names : Redirects.RENAMED) {
          entry.text = entry.text.equals(names[0]) ? names[1] : entry.text.replace(names[0] + ";", names[1] + ";");
        }
      } else if (entry.tag == ConstantPool.CLASS) {
        String subclass = Redirects.SUBCLASSES.get(pool.className(index));
        if (subclass == null || (subclass.contains("Descriptors") && !usesDescriptors)) continue;
        subclasses.put(index, pool.addClass(subclass));
      }
    }
    for (int index = 1; index < count; index++) {
      int tag = pool.get(index).tag;
      if (tag == ConstantPool.METHOD || tag == ConstantPool.INTERFACE_METHOD) redirectMethod(index);
    }
    for (ConstantPool.Entry entry : pool.entries) {
      if (entry.tag == ConstantPool.HANDLE && madeStatic.contains(entry.second)) entry.first = STATIC_HANDLE;
    }
  }

  private void redirectMethod(int index) {
    ConstantPool.Entry method = pool.get(index);
    String owner = pool.className(method.first);
    String name = pool.text(pool.get(method.second).first);
    String descriptor = pool.text(pool.get(method.second).second);
    if (name.equals("<init>")) {
      method.first = subclasses.getOrDefault(method.first, method.first);
      return;
    }
    if (method.first == u2(2) && pool.className(u2(4)).equals("java/lang/Thread")) owner = "java/lang/Thread";
    String key = owner + "." + name + descriptor.substring(0, descriptor.indexOf(')') + 1);
    String target = Redirects.STATIC.get(key);
    if (target == null) {
      target = Redirects.VIRTUAL.get(key);
      if (target == null) return;
      descriptor = "(L" + owner + ";" + descriptor.substring(1);
      madeStatic.add(index);
    }
    method.tag = ConstantPool.METHOD;
    method.first = pool.addClass(target);
    // The host also compiles on JDK 8, which has no RandomGenerator to name.
    method.second = pool.addNameAndType(name, descriptor.replace("random/RandomGenerator;", "Random;"));
  }

  private void redirectCode(int start, int length) {
    for (int at = start; at < start + length; at += Instructions.length(body, start, at)) {
      int opcode = body.get(at) & 0xff;
      if (opcode == INVOKE_VIRTUAL && madeStatic.contains(u2(at + 1))) body.put(at, (byte) INVOKE_STATIC);
      if (opcode != NEW) continue;
      int type = u2(at + 1);
      String name = pool.className(type);
      String factory = Redirects.FACTORIES.get(name);
      body.putShort(at + 1, (short) (int) subclasses.getOrDefault(type, type));
      if (factory != null && body.get(at + 3) == DUP && body.get(at + 4) == (byte) INVOKE_SPECIAL) {
        int hooks = pool.addClass(Redirects.HOST + "Hooks");
        int method = pool.add(ConstantPool.METHOD, hooks, pool.addNameAndType(factory, "()L" + name + ";"));
        // Four zeros are four no-ops.
        body.put(at, (byte) INVOKE_STATIC).putShort(at + 1, (short) method).putInt(at + 3, 0);
      }
    }
  }

  /** Steps over an attribute, and returns where it began. */
  private int attribute() {
    int start = body.position();
    body.position(start + 6 + body.getInt(start + 2));
    return start;
  }

  private int next() {
    return body.getShort() & 0xffff;
  }

  private int u2(int at) {
    return body.getShort(at) & 0xffff;
  }
}
