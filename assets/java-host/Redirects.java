package playgrade.host;

import java.util.HashMap;
import java.util.Map;

/** What the student's classes get in place of the JDK's dice, clocks, exits, terminal and dialogs. */
final class Redirects {
  static final String HOST = "playgrade/host/";

  /** Classes that cannot be extended, and which no JDK method takes: renamed wherever they appear. */
  static final String[][] RENAMED = {
    {"java/util/concurrent/ThreadLocalRandom", HOST + "LocalRandom"}, {"java/io/Console", HOST + "Terminal"},
  };

  /** Classes that are constructed and extended as a subclass of ours. */
  static final Map<String, String> SUBCLASSES = new HashMap<>();

  /** Classes whose `new X()` becomes a call of a method in Hooks. */
  static final Map<String, String> FACTORIES = new HashMap<>();

  /** A method, as owner.name(parameters), to the class that has a static method of the same name. */
  static final Map<String, String> STATIC = new HashMap<>();

  /** The same for instance methods, whose receiver becomes the first argument. */
  static final Map<String, String> VIRTUAL = new HashMap<>();

  static {
    SUBCLASSES.put("java/util/Random", HOST + "SeededRandom");
    SUBCLASSES.put("java/security/SecureRandom", HOST + "SeededSecureRandom");
    SUBCLASSES.put("java/io/FileInputStream", HOST + "Descriptors$In");
    SUBCLASSES.put("java/io/FileOutputStream", HOST + "Descriptors$Out");
    FACTORIES.put("java/util/Date", "date");
    FACTORIES.put("java/util/GregorianCalendar", "calendar");
    FACTORIES.put("java/util/SplittableRandom", "splittableRandom");

    put(STATIC, "Hooks", "java/lang/Math.", "random()");
    put(STATIC, "Hooks", "java/lang/StrictMath.", "random()");
    put(STATIC, "Hooks", "java/lang/System.", "exit(I)", "console()", "currentTimeMillis()", "nanoTime()");
    put(STATIC, "Hooks", "java/lang/Thread.", "sleep(J)", "sleep(JI)", "sleep(Ljava/time/Duration;)");
    put(STATIC, "Hooks", "java/util/Collections.", "shuffle(Ljava/util/List;)");
    put(STATIC, "Hooks", "java/util/UUID.", "randomUUID()");
    put(STATIC, "Hooks", "java/util/Calendar.", "getInstance()");
    put(STATIC, "Hooks", "java/time/Clock.", "systemUTC()", "systemDefaultZone()");
    put(STATIC, "SeededRandom", "java/util/random/RandomGenerator.", "getDefault()", "of(Ljava/lang/String;)");
    put(STATIC, "SeededSecureRandom", "java/security/SecureRandom.", "getInstanceStrong()");
    for (String type : new String[] {"Instant", "LocalDate", "LocalTime", "LocalDateTime", "ZonedDateTime"}) {
      put(STATIC, "Now$Of" + type, "java/time/" + type + ".", "now()");
    }
    put(VIRTUAL, "Hooks", "java/lang/Runtime.", "exit(I)", "halt(I)", "addShutdownHook(Ljava/lang/Thread;)");
    put(VIRTUAL, "Hooks", "java/util/concurrent/TimeUnit.", "sleep(J)");
    put(VIRTUAL, "Splittable", "java/util/SplittableRandom.", "nextInt()", "nextInt(I)", "nextInt(II)", "nextDouble()");
    put(VIRTUAL, "Splittable", "java/util/SplittableRandom.", "nextLong()", "nextLong(J)", "nextLong(JJ)", "nextBoolean()");
    put(VIRTUAL, "Subprocesses", "java/lang/Runtime.", "exec(Ljava/lang/String;)", "exec([Ljava/lang/String;)");
    put(VIRTUAL, "Subprocesses", "java/lang/ProcessBuilder.", "start()");

    String parent = "Ljava/awt/Component;", message = "Ljava/lang/Object;", icon = "Ljavax/swing/Icon;";
    String plain = parent + message, titled = plain + "Ljava/lang/String;I", choices = icon + "[" + message + message;
    dialogs("Message", plain, titled, titled + icon);
    dialogs("Input", message, message + message, plain, plain + message, titled, titled + choices);
    dialogs("Confirm", plain, titled, titled + "I", titled + "I" + icon);
    dialogs("Option", titled + "I" + choices);
  }

  private static void dialogs(String kind, String... overloads) {
    for (String parameters : overloads) {
      put(STATIC, "Dialogs", "javax/swing/JOptionPane.", "show" + kind + "Dialog(" + parameters + ")");
    }
  }

  private static void put(Map<String, String> table, String target, String owner, String... methods) {
    for (String method : methods) table.put(owner + method, HOST + target);
  }
}
