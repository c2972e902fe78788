package playgrade.host;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The student's classes, rewritten once and loaded afresh for each game. */
final class Classes {
  boolean usesFiles;
  private boolean hasStaticState;
  private final Map<String, byte[]> code = new TreeMap<>();
  private ClassLoader last;

  Classes(Map<String, Object> compiled) throws IOException {
    for (Map.Entry<String, Object> entry : compiled.entrySet()) {
      Rewriter rewriter = new Rewriter(Base64.getDecoder().decode((String) Json.map(entry.getValue()).get("bytes")));
      code.put(entry.getKey(), rewriter.rewrite());
      hasStaticState |= rewriter.hasStaticState;
      usesFiles |= rewriter.usesFiles();
    }
  }

  /** Classes with no static state have nothing to reset, and so keep their loader and their compiled code. */
  ClassLoader loader() {
    if (last == null || hasStaticState) last = new Loader();
    return last;
  }

  /** Every class, without running its initialisers. */
  List<Class<?>> all() throws ClassNotFoundException {
    ClassLoader loader = loader();
    List<Class<?>> all = new ArrayList<>();
    for (String name : code.keySet()) all.add(Class.forName(name, false, loader));
    return all;
  }

  List<Object> mains() throws ClassNotFoundException {
    List<Object> names = new ArrayList<>();
    for (Class<?> type : all()) if (Game.mainOf(type) != null) names.add(type.getName());
    return names;
  }

  private final class Loader extends ClassLoader {
    Loader() {
      super(Classes.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = code.get(name);
      if (bytes == null) return getParent().loadClass(name);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** A resource is any data file of the submission whose path ends in the name. */
    @Override
    protected URL findResource(String name) {
      try (Stream<Path> files = Files.walk(Paths.get(""))) {
        Path found = files.filter(file -> file.endsWith(name)).sorted().findFirst().orElse(null);
        return found == null ? null : found.toUri().toURL();
      } catch (IOException unreadable) {
        return null;
      }
    }
  }
}
