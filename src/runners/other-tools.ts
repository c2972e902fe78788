import { readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { isExecutable, pathFolders } from "./find-executable.js";

/** Folders in which installers and version managers keep one folder a version. */
const SHELVES = [
  ...["/usr/lib/jvm", "/usr/java", "/Library/Java/JavaVirtualMachines", "/opt/homebrew/opt", "/usr/local/opt"],
  ...["/Library/Frameworks/Python.framework/Versions", "~/Library/Java/JavaVirtualMachines"],
  ...["~/.sdkman/candidates/java", "~/.jdks", "~/.pyenv/versions", "~/.local/share/uv/python"],
  ...["C:/Program Files/Java", "C:/Program Files/Eclipse Adoptium", "~/AppData/Local/Programs/Python"],
];
const NAMES = { javac: /^javac(\.exe)?$/, python: /^python(3(\.\d+)?|\.exe)$/ };

/**
 * Every copy of a tool on the PATH or in the usual places, for a program that is too new for the first. The
 * installations that PLAYGRADE_OTHER_TOOLS lists take the place of that search.
 */
export function otherTools(tool: keyof typeof NAMES): string[] {
  const listed = process.env.PLAYGRADE_OTHER_TOOLS?.split(path.delimiter).filter(Boolean);
  const homes = listed ?? SHELVES.map((shelf) => shelf.replace("~", homedir)).flatMap(contentsOf);
  const folders = homes.flatMap((home) => ["", "bin", "Contents/Home/bin"].map((inner) => path.resolve(home, inner)));
  const files = [...folders, ...(listed ? [] : pathFolders())]
    // A version manager's shim stands for whichever version is chosen, or fails.
    .filter((folder) => path.basename(folder) !== "shims")
    .flatMap(contentsOf)
    .filter((file) => NAMES[tool].test(path.basename(file)) && isExecutable(file));
  return [...new Set(files.map((file) => realpathSync(file)))].sort();
}

function contentsOf(folder: string): string[] {
  try {
    return path.isAbsolute(folder) ? readdirSync(folder).map((name) => path.join(folder, name)) : [];
  } catch {
    return [];
  }
}
