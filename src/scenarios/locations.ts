import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "../engine/errors.js";
import { explainFileError } from "../files/file-errors.js";
import { folderEntries } from "../files/folder-entries.js";
import { packagePath } from "../files/package-files.js";

const MAX_FOLDER_ENTRIES = 20_000;

/** The scenario files among `places`, and in those that are folders. */
export function findScenarios(places: readonly string[]): string[] {
  const files = places.flatMap((place) => {
    try {
      return statSync(place).isDirectory() ? scenariosIn(place) : [place];
    } catch (error) {
      throw explainFileError(error, place, "read");
    }
  });
  return [...new Map(files.map((file) => [path.resolve(file), file])).values()];
}

/** In the `transcripts` folder beside the nearest `scenarios` folder above it, or else beside the scenario. */
export function transcriptFileOf(scenarioFile: string): string {
  const { dir, name } = path.parse(path.resolve(scenarioFile));
  const folders = dir.split(path.sep);
  const at = folders.lastIndexOf("scenarios");
  const file = path.join((at === -1 ? folders : folders.with(at, "transcripts")).join(path.sep), `${name}.txt`);
  return path.isAbsolute(scenarioFile) ? file : path.relative(".", file);
}

/** Its path below `scenarios`, or else as it was given, with no extension. */
export function scenarioName(file: string): string {
  const parts = path.normalize(file).split(path.sep);
  return parts
    .slice(parts.lastIndexOf("scenarios") + 1)
    .join("/")
    .replace(/\.ya?ml$/i, "");
}

export function isInInstalledPackage(file: string): boolean {
  const real = realpathSync(file);
  // Only a clone has the sources.
  const isInstalled = !existsSync(packagePath("src"));
  const isOurs = real.startsWith(path.join(realpathSync(packagePath(".")), path.sep));
  return real.split(path.sep).includes("node_modules") || (isInstalled && isOurs);
}

function scenariosIn(folder: string): string[] {
  const isClutter = (name: string): boolean => name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
  const files = folderEntries(folder, MAX_FOLDER_ENTRIES, isClutter)
    .filter((entry) => entry.kind !== "folder" && /\.ya?ml$|\/\*$/i.test(entry.path))
    .map((entry) => path.join(folder, entry.path));
  const unreadable = files.find((file) => path.basename(file) === "*");
  if (unreadable) throw new InputError(`Cannot read ${path.dirname(unreadable)}. Check its permissions.`);
  if (files.length > 0) return files.sort();
  throw new InputError(`${folder} has no scenarios. Name a folder of .yaml files: see docs/write-scenarios.md.`);
}
