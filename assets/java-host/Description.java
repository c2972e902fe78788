package playgrade.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The student's classes as data. None of their code runs. */
final class Description {
  static List<Object> of(Classes classes) throws ClassNotFoundException {
    List<Object> all = new ArrayList<>();
    for (Class<?> type : classes.all()) if (!type.isSynthetic()) all.add(of(type));
    return all;
  }

  private static Object of(Class<?> type) {
    List<Object> constants = new ArrayList<>(), fields = new ArrayList<>();
    List<Object> constructors = new ArrayList<>(), methods = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (field.isEnumConstant()) constants.add(field.getName());
      if (field.isSynthetic()) continue;
      boolean isStatic = Modifier.isStatic(field.getModifiers());
      fields.add(Json.object("name", field.getName(), "type", field.getType().getTypeName(), "isStatic", isStatic));
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (!constructor.isSynthetic()) constructors.add(Json.object("parameters", names(constructor.getParameterTypes())));
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.isSynthetic()) continue;
      methods.add(Json.object("name", method.getName(), "parameters", names(method.getParameterTypes()),
          "returns", method.getReturnType().getTypeName(), "isStatic", Modifier.isStatic(method.getModifiers())));
    }
    constructors.sort(Comparator.comparing(Description::signature));
    methods.sort(Comparator.comparing(Description::signature));
    Class<?> superclass = type.getSuperclass() == null ? Object.class : type.getSuperclass();
    return Json.object("name", type.getName(), "superclass", asWritten(superclass).getName(),
        "isAbstract", Modifier.isAbstract(type.getModifiers()), "constants", constants,
        "constructors", constructors, "methods", methods, "fields", fields);
  }

  static List<String> names(Class<?>[] types) {
    List<String> names = new ArrayList<>();
    for (Class<?> type : types) names.add(type.getTypeName());
    return names;
  }

  private static Class<?> asWritten(Class<?> superclass) {
    return superclass.getName().startsWith("playgrade.host.") ? superclass.getSuperclass() : superclass;
  }

  private static String signature(Object member) {
    return Json.map(member).get("name") + " " + Json.map(member).get("parameters").toString().replace(']', ' ');
  }
}
