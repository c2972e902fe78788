package playgrade.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what JSON.stringify writes: valid, and with no white space. */
final class JsonReader {
  private final String text;
  private int at;

  private JsonReader(String text) {
    this.text = text;
  }

  static Object parse(String text) {
    return new JsonReader(text).value();
  }

  private Object value() {
    if (skip('"')) return string();
    if (skip('[')) {
      List<Object> list = new ArrayList<>();
      for (; !skip(']'); skip(',')) list.add(value());
      return list;
    }
    if (skip('{')) {
      Map<String, Object> map = new LinkedHashMap<>();
      for (; !skip('}'); skip(',')) {
        String name = (String) value();
        skip(':');
        map.put(name, value());
      }
      return map;
    }
    int start = at;
    while (",]}".indexOf(text.charAt(at)) < 0) at++;
    String word = text.substring(start, at);
    if (word.equals("null")) return null;
    if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
    return Double.valueOf(word);
  }

  private String string() {
    StringBuilder out = new StringBuilder();
    while (!skip('"')) {
      if (!skip('\\')) out.append(text.charAt(at++));
      else if (skip('u')) out.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
      else out.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
    }
    return out.toString();
  }

  private boolean skip(char letter) {
    if (text.charAt(at) != letter) return false;
    at++;
    return true;
  }
}
