package playgrade.host;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;

/** Finds members by name, whatever their access. */
final class Members {
  static Constructor<?> constructor(Class<?> type, List<Object> parameters) throws NoSuchMethodException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (Description.names(constructor.getParameterTypes()).equals(parameters)) return opened(constructor);
    }
    throw new NoSuchMethodException(type.getName() + parameters);
  }

  static Method method(Class<?> type, String name, List<Object> parameters) throws NoSuchMethodException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) if (matches(method, name, parameters)) return opened(method);
    }
    // An interface's default methods.
    for (Method method : type.getMethods()) if (matches(method, name, parameters)) return opened(method);
    throw new NoSuchMethodException(type.getName() + "." + name + parameters);
  }

  static Field field(Class<?> type, String name) throws NoSuchFieldException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) if (field.getName().equals(name)) return opened(field);
    }
    return opened(type.getField(name));
  }

  static Object unconstructed(Class<?> type) throws ReflectiveOperationException {
    Class<?> unsafe = Class.forName("sun.misc.Unsafe");
    return unsafe.getMethod("allocateInstance", Class.class).invoke(field(unsafe, "theUnsafe").get(null), type);
  }

  private static boolean matches(Method method, String name, List<Object> parameters) {
    return method.getName().equals(name) && Description.names(method.getParameterTypes()).equals(parameters);
  }

  private static <T extends AccessibleObject> T opened(T member) {
    member.setAccessible(true);
    return member;
  }
}
