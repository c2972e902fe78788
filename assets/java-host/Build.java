package playgrade.host;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles sources in memory. */
final class Build {
  private static final List<String> OPTIONS =
      Arrays.asList("-g", "-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "1000", "-XDstringConcat=inline");

  static void compile(Map<String, Object> request) throws IOException, URISyntaxException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<Source> units = new ArrayList<>();
    for (Object source : Json.list(request.get("sources"))) units.add(new Source(Json.map(source)));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    Map<String, Object> classes = new TreeMap<>();
    boolean built;
    try (StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, null)) {
      standard.setLocation(StandardLocation.CLASS_PATH, Libraries.readable(Json.list(request.get("libraries"))));
      standard.setLocation(StandardLocation.SOURCE_PATH, Collections.<File>emptyList());
      JavaFileManager files = into(classes, standard, Json.list(request.get("hidden")));
      built = compiler.getTask(new StringWriter(), files, diagnostics, OPTIONS, null, units).call();
    }
    List<Object> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
      if (found.getKind() != Diagnostic.Kind.ERROR) continue;
      String path = found.getSource() instanceof Source ? ((Source) found.getSource()).path : "";
      errors.add(Json.object("path", path, "line", found.getLineNumber(), "message", found.getMessage(Locale.ROOT)));
    }
    if (!built && errors.isEmpty()) errors.add(Json.object("path", "", "line", 0, "message", "the compiler gave up"));
    Channel.send("errors", errors, "classes", classes);
  }

  private static JavaFileManager into(Map<String, Object> classes, JavaFileManager standard, List<Object> hidden) {
    return new ForwardingJavaFileManager<JavaFileManager>(standard) {
      /** A stale copy of a class must not stand in for source that does not compile. */
      @Override
      public Iterable<JavaFileObject> list(Location place, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
          throws IOException {
        Iterable<JavaFileObject> all = super.list(place, name, kinds, deep);
        if (place != StandardLocation.CLASS_PATH) return all;
        List<JavaFileObject> shown = new ArrayList<>();
        for (JavaFileObject file : all) if (!hidden.contains(inferBinaryName(place, file))) shown.add(file);
        return shown;
      }

      @Override
      public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                String bytes = Base64.getEncoder().encodeToString(toByteArray());
                classes.put(name, Json.object("path", from instanceof Source ? ((Source) from).path : "", "bytes", bytes));
              }
            };
          }
        };
      }
    };
  }

  private static final class Source extends SimpleJavaFileObject {
    final String path;
    private final String text;

    Source(Map<String, Object> source) throws URISyntaxException {
      super(new URI("memory", null, "/" + source.get("path"), null), Kind.SOURCE);
      path = (String) source.get("path");
      text = (String) source.get("text");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A learning system renames files, so a public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return kind == Kind.SOURCE && (!name.endsWith("-info") || path.endsWith(name + ".java"));
    }
  }
}
