package playgrade.host;

import java.util.List;
import java.util.Map;

/** Converts between JSON values and those of the student's methods. */
final class Values {
  private static final int LONGEST_TEXT = 4096;

  static Object[] toJava(List<Object> values, Class<?>[] types, boolean literals) {
    Object[] converted = new Object[values.size()];
    for (int at = 0; at < converted.length; at++) {
      Object value = toJava(values.get(at), types[at]);
      converted[at] = literals && value instanceof String ? ((String) value).intern() : value;
    }
    return converted;
  }

  static Object fromJava(Object value) {
    if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) return value;
    if (value instanceof Number) return ((Number) value).doubleValue();
    String text = String.valueOf(value.toString());
    return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) : text;
  }

  private static Object toJava(Object value, Class<?> type) {
    if (value instanceof String) return fromText((String) value, type);
    if (!(value instanceof Double || value instanceof Map)) return value;
    double number = Json.number(value);
    if (type == int.class || type == Integer.class) return (int) number;
    if (type == long.class || type == Long.class) return (long) number;
    if (type == short.class || type == Short.class) return (short) number;
    if (type == byte.class || type == Byte.class) return (byte) number;
    if (type == float.class || type == Float.class) return (float) number;
    if (type == char.class || type == Character.class) return (char) number;
    return number;
  }

  private static Object fromText(String text, Class<?> type) {
    if (type == char.class || type == Character.class) return text.charAt(0);
    // A fresh String, as typed text would be, so that comparing with == fails as it does in play.
    if (!type.isEnum()) return new String(text);
    Object found = null;
    for (Object constant : type.getEnumConstants()) {
      String name = ((Enum<?>) constant).name();
      if (name.equals(text) || (found == null && name.equalsIgnoreCase(text))) found = constant;
    }
    if (found == null) throw new IllegalArgumentException(type.getName() + " has no constant " + text);
    return found;
  }
}
