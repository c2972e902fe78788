import { posix } from "node:path";
import type { Entry } from "../files/archive.js";
import { folderEntries } from "../files/folder-entries.js";
import { isClutter, isPythonByproduct, isWorkName } from "./file-kinds.js";

/** Clutter is listed, but neither unpacked nor counted as files. */
export const MAX_LISTED_ENTRIES = 20_000;

/** The entries of a folder on disk that belong to the submission. */
export function walkFolder(folder: string): Entry[] {
  return ownEntries(folderEntries(folder, MAX_LISTED_ENTRIES, isClutter));
}

/** Of a folder's or an archive's entries, those that belong to the submission. Every command decides it here. */
export function ownEntries(entries: readonly Entry[]): Entry[] {
  // A Python environment may have any name. Some are made in the project's own folder, so only their parts go.
  const environments = new Set(
    entries.filter(({ path }) => posix.basename(path) === "pyvenv.cfg").map(({ path }) => posix.dirname(path)),
  );
  const isInstalled = (path: string): boolean =>
    path
      .split("/")
      .some(
        (name, at, names) =>
          /^(?:bin|scripts|lib|lib64|include|share)$/i.test(name) &&
          environments.has(names.slice(0, at).join("/") || "."),
      );
  const files = entries.filter(({ kind, path }) => kind !== "folder" && !isClutter(path) && !isInstalled(path));
  const hasWork = files.some(({ path }) => isWorkName(path) && !isPythonByproduct(path));
  return files.filter(({ path }) => !isPythonByproduct(path) || (!hasWork && /\.pyc?$/.test(path)));
}
