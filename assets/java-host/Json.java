package playgrade.host;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds, writes and takes apart JSON values. A number that JSON lacks travels as {"number": "NaN"}. */
@SuppressWarnings("unchecked")
final class Json {
  static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int at = 0; at < namesAndValues.length; at += 2) {
      object.put((String) namesAndValues[at], namesAndValues[at + 1]);
    }
    return object;
  }

  static Map<String, Object> map(Object value) {
    return (Map<String, Object>) value;
  }

  static List<Object> list(Object value) {
    return (List<Object>) value;
  }

  static double number(Object value) {
    return value instanceof Map ? Double.parseDouble((String) map(value).get("number")) : (Double) value;
  }

  static void write(Object value, StringBuilder out) {
    if (value instanceof String) {
      quote((String) value, out);
    } else if (value instanceof Map) {
      String separator = "";
      out.append('{');
      for (Map.Entry<String, Object> entry : map(value).entrySet()) {
        quote(entry.getKey(), out.append(separator));
        write(entry.getValue(), out.append(':'));
        separator = ",";
      }
      out.append('}');
    } else if (value instanceof List) {
      String separator = "";
      out.append('[');
      for (Object item : list(value)) {
        write(item, out.append(separator));
        separator = ",";
      }
      out.append(']');
    } else if (value instanceof Double && !Double.isFinite((Double) value)) {
      write(object("number", value.toString()), out);
    } else {
      out.append(value);
    }
  }

  private static void quote(String text, StringBuilder out) {
    out.append('"');
    for (char letter : text.toCharArray()) {
      if (letter == '\n') out.append("\\n");
      else if (letter == '"' || letter == '\\') out.append('\\').append(letter);
      else if (letter < ' ') out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
      else out.append(letter);
    }
    out.append('"');
  }
}
