package playgrade.host;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;

/** A course's jars and compiled classes. They are rewritten as the student's own are, so their dice are seeded too. */
final class Libraries {
  boolean areLoaded, useFiles;
  /** Only finds their entries. It defines no class. */
  private final URLClassLoader finder;
  private final Map<String, byte[]> code = new HashMap<>();

  Libraries(List<Object> paths) throws IOException {
    List<URL> places = new ArrayList<>();
    for (File file : readable(paths)) places.add(file.toURI().toURL());
    finder = new URLClassLoader(places.toArray(new URL[0]), null);
  }

  /** One damaged jar would stop the compiler, whether or not the program needs it. */
  static List<File> readable(List<Object> paths) {
    List<File> files = new ArrayList<>();
    for (Object path : paths) {
      File file = new File((String) path);
      try {
        if (file.isFile()) new ZipFile(file).close();
        files.add(file);
      } catch (IOException damaged) {
        // What needed it is then reported as missing.
      }
    }
    return files;
  }

  URL resource(String name) {
    return finder.findResource(name);
  }

  synchronized byte[] find(String name) throws ClassNotFoundException {
    if (code.containsKey(name)) return code.get(name);
    URL place = resource(name.replace('.', '/') + ".class");
    if (place == null) throw new ClassNotFoundException(name);
    try (InputStream in = place.openStream()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      byte[] piece = new byte[8192];
      for (int length; (length = in.read(piece)) > 0; ) bytes.write(piece, 0, length);
      Rewriter rewriter = new Rewriter(bytes.toByteArray());
      code.put(name, rewriter.rewrite());
      useFiles |= rewriter.usesFiles();
    } catch (IOException damaged) {
      throw new ClassNotFoundException(name, damaged);
    }
    areLoaded = true;
    Caller.ownClasses.add(name);
    return code.get(name);
  }
}
