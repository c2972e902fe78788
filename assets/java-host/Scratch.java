package playgrade.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The program's working folder, which starts each game with the submission's data files and nothing else. */
final class Scratch {
  private final Path data, folder;

  Scratch(Path data, Path folder) {
    this.data = data;
    this.folder = folder;
  }

  void reset() {
    empty(folder.toFile());
    try {
      copy(data, folder);
    } catch (IOException full) {
      // The program has used up its disk, or locked its folder, and meets the result itself.
    }
  }

  private static void empty(File parent) {
    for (File file : children(parent)) {
      if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) empty(file);
      file.delete();
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    for (File file : children(from.toFile())) {
      Path target = Files.copy(file.toPath(), to.resolve(file.getName()));
      if (file.isDirectory()) copy(file.toPath(), target);
    }
  }

  private static File[] children(File parent) {
    File[] files = parent.listFiles();
    return files == null ? new File[0] : files;
  }
}
