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
  private boolean usesFiles, hasStaticState;
  private final Libraries libraries;
  private final Map<String, byte[]> code = new TreeMap<>();
  private ClassLoader last;

  Classes(Map<String, Object> compiled, Libraries libraries) throws IOException {
    this.libraries = libraries;
    for (Map.Entry<String, Object> entry : compiled.entrySet()) {
      Rewriter rewriter = new Rewriter(Base64.getDecoder().decode((String) Json.map(entry.getValue()).get("bytes")));
      code.put(entry.getKey(), rewriter.rewrite());
      hasStaticState |= rewriter.hasStaticState;
      usesFiles |= rewriter.usesFiles();
    }
  }

  boolean usesFiles() {
    return usesFiles || libraries.useFiles;
  }

  /** Classes with no static state have nothing to reset, and so keep their loader and their compiled code. */
  ClassLoader loader() {
    if (last == null || hasStaticState || libraries.areLoaded) last = new Loader();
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
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      byte[] bytes = code.get(name);
      if (bytes == null) {
        try {
          return getParent().loadClass(name);
        } catch (ClassNotFoundException notTheJdks) {
          bytes = libraries.find(name);
        }
      }
      return defineClass(name, bytes, 0, bytes.length);
    }

    /** A resource is any data file of the submission whose path ends in the name. */
    @Override
    protected URL findResource(String name) {
      try (Stream<Path> files = Files.walk(Paths.get(""))) {
        Path found = files.filter(file -> file.endsWith(name)).sorted().findFirst().orElse(null);
        return found == null ? libraries.resource(name) : found.toUri().toURL();
      } catch (IOException unreadable) {
        return null;
      }
    }
  }
}
