package playgrade.host;

import java.nio.file.Paths;
import java.util.List;
import java.util.Map;

/** Serves playgrade's requests, one at a time: compile, load, play a game, describe the classes, call methods. */
public final class Host {
  /** The request that arrived in place of a typed line, and so ended the last game. */
  static volatile Map<String, Object> pending;

  private static Classes classes;

  /** Arguments: the output limit in bytes, the folder of data files, and the program's working folder. */
  public static void main(String[] args) throws Exception {
    Channel.open();
    Output.limit = Integer.parseInt(args[0]);
    Scratch scratch = new Scratch(Paths.get(args[1]), Paths.get(args[2]));
    Thread server = new Thread(Run.THREADS, () -> serve(scratch), "main", 8 << 20);
    Channel.send("ready", true);
    server.start();
    Watchdog.watch();
  }

  /** Runs no student code, and so may come in the middle of a game. */
  static void describe() {
    try {
      Channel.send("classes", Description.of(classes));
    } catch (ClassNotFoundException | LinkageError fault) {
      throw Channel.fail(fault);
    }
  }

  private static void serve(Scratch scratch) {
    try {
      while (true) {
        Map<String, Object> request = pending == null ? Channel.receive() : pending;
        pending = null;
        answer(request, scratch);
      }
    } catch (Throwable fault) {
      Channel.fail(fault);
    }
  }

  private static void answer(Map<String, Object> request, Scratch scratch) throws Exception {
    String action = (String) request.get("do");
    if (action.equals("compile")) {
      Build.compile(request);
    } else if (action.equals("load")) {
      classes = new Classes(Json.map(request.get("classes")), new Libraries(Json.list(request.get("libraries"))));
      Caller.ownClasses.clear();
      Caller.ownClasses.addAll(Json.map(request.get("classes")).keySet());
      Channel.send("mains", classes.mains());
    } else if (action.equals("describe")) {
      describe();
    } else {
      if (classes.usesFiles()) scratch.reset();
      Chance.reset(request);
      Luck.reset(Json.list(request.get("luck")));
      Watchdog.allow(Json.number(request.get("seconds")));
      List<Object> scripts = Json.list(request.get("scripts"));
      if (scripts == null) Game.play(classes.loader(), (String) request.get("main"));
      else Scripts.run(classes.all(), scripts);
    }
  }
}
