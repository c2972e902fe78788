package playgrade.host;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Random;

/** A method may draw from a Random that main or a constructor makes. Neither has run when it is called alone. */
final class MissingDice {
  /** Fills each empty Random field of the classes and of the object. True if there was one. */
  static boolean supply(List<Class<?>> classes, Object object) throws IllegalAccessException {
    boolean supplied = false;
    for (Class<?> type : classes) {
      for (Field field : type.getDeclaredFields()) {
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        boolean settable = isStatic ? !Modifier.isFinal(field.getModifiers()) : type.isInstance(object);
        Random dice = settable ? diceFor(field.getType()) : null;
        if (dice == null) continue;
        field.setAccessible(true);
        if (field.get(object) != null) continue;
        field.set(object, dice);
        supplied = true;
      }
    }
    return supplied;
  }

  private static Random diceFor(Class<?> type) {
    if (!type.getName().contains("Random")) return null;
    for (Random dice : new Random[] {new SeededRandom(), new SeededSecureRandom()}) {
      if (type.isInstance(dice)) return dice;
    }
    return null;
  }
}
