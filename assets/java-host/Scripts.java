package playgrade.host;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs scripts of calls on the student's classes, and sends each step's result as it comes. */
final class Scripts extends Run {
  private final List<Class<?>> classes;
  private Object object;

  private Scripts(List<Class<?>> classes) {
    this.classes = classes;
  }

  static void run(List<Class<?>> classes, List<Object> scripts) {
    for (Object steps : scripts) {
      Scripts script = new Scripts(classes);
      script.begin();
      for (Object step : Json.list(steps)) if (!script.over) script.step(Json.map(step));
      script.stop(null, null);
      script.finish();
    }
  }

  @Override
  String ask() {
    throw stop("waiting", null);
  }

  @Override
  void report(String state, String problem) {
    Channel.send("state", state, "output", "", "problem", problem);
  }

  private void step(Map<String, Object> step) {
    try {
      sendUnlessOver("values", perform(step));
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      List<Object> names = new ArrayList<>();
      Class<?> type = (thrown.getCause() == null ? thrown : thrown.getCause()).getClass();
      for (; type != Object.class; type = type.getSuperclass()) names.add(type.getName());
      sendUnlessOver("threw", names);
    } catch (VerifyError fault) {
      throw Channel.fail(fault);
    } catch (Throwable unusable) {
      stop("crashed", "it could not be called (" + unusable.toString().replaceFirst("^[a-z.]+", "") + ")");
    }
  }

  private synchronized void sendUnlessOver(String name, List<Object> result) {
    if (!over) Channel.send(name, result);
  }

  private List<Object> perform(Map<String, Object> step) throws ReflectiveOperationException {
    List<Object> values = new ArrayList<>();
    List<Object> parameters = Json.list(step.get("parameters")), args = Json.list(step.get("args"));
    boolean literals = Boolean.TRUE.equals(step.get("literals"));
    ClassLoader loader = classes.get(0).getClassLoader();
    Class<?> type = Class.forName((String) step.getOrDefault("new", step.get("owner")), false, loader);
    nextCall();
    if (step.containsKey("new")) {
      Constructor<?> constructor = Members.constructor(type, parameters);
      object = null;
      object = constructor.newInstance(Values.toJava(args, constructor.getParameterTypes(), literals));
    } else if (step.containsKey("get")) {
      Field field = Members.field(type, (String) step.get("get"));
      values.add(Values.fromJava(field.get(receiver(type, field.getModifiers()))));
    } else {
      Method method = Members.method(type, (String) step.get("call"), parameters);
      Object receiver = receiver(type, method.getModifiers());
      Class<?>[] types = method.getParameterTypes();
      for (int left = (int) Json.number(step.getOrDefault("times", 1.0)); left > 0 && !over; left--) {
        values.add(Values.fromJava(invoke(method, receiver, Values.toJava(args, types, literals))));
        nextCall();
      }
    }
    return values;
  }

  private Object invoke(Method method, Object receiver, Object[] args) throws ReflectiveOperationException {
    try {
      return method.invoke(receiver, args);
    } catch (InvocationTargetException thrown) {
      if (!(thrown.getCause() instanceof NullPointerException && MissingDice.supply(classes, receiver))) throw thrown;
      return method.invoke(receiver, args);
    }
  }

  /** Each call stands for a turn of its own, with its own time, output and moment on the clock. */
  private void nextCall() {
    Output.discard();
    Chance.pause();
    if (!over) Watchdog.running();
  }

  private Object receiver(Class<?> type, int modifiers) throws ReflectiveOperationException {
    if (Modifier.isStatic(modifiers)) return null;
    if (object != null) return object;
    // A game's constructor may well start playing. Then the method is called on an unconstructed object.
    Trial trial = new Trial();
    trial.begin();
    try {
      object = Members.constructor(type, new ArrayList<>()).newInstance();
    } catch (NoSuchMethodException | InvocationTargetException unusable) {
      object = Members.unconstructed(type);
    } finally {
      begin();
    }
    return object;
  }

  private static final class Trial extends Run {
    @Override
    String ask() {
      throw stop(null, null);
    }

    @Override
    void report(String state, String problem) {}
  }
}
