package playgrade.host;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A class file's constants. Entries can be changed and added, and keep their numbers. */
final class ConstantPool {
  static final int TEXT = 1, CLASS = 7, STRING = 8, METHOD = 10, INTERFACE_METHOD = 11, NAME_AND_TYPE = 12, HANDLE = 15;

  static final class Entry {
    int tag, first, second;
    long wide;
    String text;
  }

  final List<Entry> entries = new ArrayList<>();

  ConstantPool(DataInputStream in) throws IOException {
    entries.add(new Entry());
    for (int count = in.readUnsignedShort(); entries.size() < count; ) {
      Entry entry = new Entry();
      entries.add(entry);
      entry.tag = in.readUnsignedByte();
      if (entry.tag == TEXT) {
        entry.text = in.readUTF();
      } else if (isWide(entry.tag)) {
        entry.wide = in.readLong();
        entries.add(new Entry());
      } else {
        entry.first = entry.tag == HANDLE ? in.readUnsignedByte() : in.readUnsignedShort();
        if (hasSecond(entry.tag)) entry.second = in.readUnsignedShort();
      }
    }
  }

  void write(DataOutputStream out) throws IOException {
    out.writeShort(entries.size());
    for (Entry entry : entries) {
      if (entry.tag == 0) continue;
      out.writeByte(entry.tag);
      if (entry.tag == TEXT) {
        out.writeUTF(entry.text);
      } else if (isWide(entry.tag)) {
        out.writeLong(entry.wide);
      } else {
        if (entry.tag == HANDLE) out.writeByte(entry.first);
        else out.writeShort(entry.first);
        if (hasSecond(entry.tag)) out.writeShort(entry.second);
      }
    }
  }

  Entry get(int index) {
    return entries.get(index);
  }

  String text(int index) {
    return get(index).text;
  }

  String className(int index) {
    return text(get(index).first);
  }

  boolean mentions(String prefix) {
    for (Entry entry : entries) if (entry.tag == TEXT && entry.text.startsWith(prefix)) return true;
    return false;
  }

  int addText(String text) {
    int index = add(TEXT, 0, 0);
    get(index).text = text;
    return index;
  }

  int addClass(String name) {
    return add(CLASS, addText(name), 0);
  }

  int addNameAndType(String name, String descriptor) {
    return add(NAME_AND_TYPE, addText(name), addText(descriptor));
  }

  int add(int tag, int first, int second) {
    Entry entry = new Entry();
    entry.tag = tag;
    entry.first = first;
    entry.second = second;
    entries.add(entry);
    return entries.size() - 1;
  }

  private static boolean isWide(int tag) {
    return tag == 5 || tag == 6;
  }

  private static boolean hasSecond(int tag) {
    return tag != CLASS && tag != STRING && tag != 16 && tag != 19 && tag != 20;
  }
}
