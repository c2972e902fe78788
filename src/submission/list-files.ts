import { lstatSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { explainFileError } from "../files/file-errors.js";
import { decodeText, MEGABYTE, readBytes } from "../files/text.js";

export interface SourceFile {
  /** From the submission's root, with forward slashes. */
  path: string;
  text: string;
}

export interface SubmittedFile {
  /** From the submission's root, with forward slashes. */
  path: string;
  /** Where it really is. */
  location: string;
  size: number;
  isStarter?: boolean;
}

/** The submission cannot be built, for a reason that the student is told. */
export class Unbuildable extends Error {
  constructor(
    problem: string,
    readonly details: string[] = [],
  ) {
    super(problem);
  }
}

const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 32;
const MAX_SOURCES = 500;
const MAX_SOURCE_BYTES = MEGABYTE;
const MAX_TOTAL_BYTES = 8 * MEGABYTE;
const JUNK = /^(\..*|__MACOSX|__pycache__|node_modules|site-packages|CMakeFiles)$/;

/** The plain files of a folder, in a fixed order, or the one file. Links inside it are never followed. */
export function listSubmission(root: string, notes: string[]): SubmittedFile[] {
  const files: SubmittedFile[] = [];
  let entries = 0;
  const walk = (folder: string, parents: string[]): void => {
    for (const name of readdirSync(folder).sort()) {
      if (++entries > MAX_ENTRIES) throw new Unbuildable(`The submission has more than ${MAX_ENTRIES} files.`);
      if (JUNK.test(name)) continue;
      const [location, parts] = [path.join(folder, name), [...parents, name]];
      // A name that is not valid UTF-8 cannot be found again under the name that was listed.
      const stats = lstatSync(location, { throwIfNoEntry: false });
      if (stats?.isFile()) files.push({ path: parts.join("/"), location, size: stats.size });
      else if (stats?.isDirectory() && parts.length < MAX_DEPTH) walk(location, parts);
      else if (stats?.isSymbolicLink()) notes.push(`${parts.join("/")} is a link, and was left out.`);
    }
  };
  try {
    if (statSync(root).isDirectory()) walk(root, []);
    else files.push(singleFile(root));
  } catch (error) {
    throw explainFileError(error, root, "read");
  }
  return files;
}

/** Each starter file takes the place of the student's files of its name, or else joins them in `folder`. */
export function withStarters(files: SubmittedFile[], starters: readonly string[], folder: string): SubmittedFile[] {
  return starters.reduce((all, location) => {
    const starter = { ...singleFile(location), isStarter: true };
    const isReplaced = (file: SubmittedFile) => path.posix.basename(file.path) === starter.path;
    const places = all.some(isReplaced)
      ? all.filter(isReplaced).map((file) => file.path)
      : [path.posix.join(folder, starter.path)];
    return [...all.filter((file) => !isReplaced(file)), ...places.map((place) => ({ ...starter, path: place }))];
  }, files);
}

export function readSources(files: readonly SubmittedFile[], notes: string[]): SourceFile[] {
  const usable = files.filter((file) => file.size <= MAX_SOURCE_BYTES);
  for (const file of files) {
    if (file.size > MAX_SOURCE_BYTES) notes.push(`${file.path} is larger than 1 MB, and was left out.`);
  }
  if (usable.length > MAX_SOURCES) throw new Unbuildable(`The submission has more than ${MAX_SOURCES} source files.`);
  if (usable.reduce((total, file) => total + file.size, 0) > MAX_TOTAL_BYTES) {
    throw new Unbuildable(`The submission has more than ${MAX_TOTAL_BYTES / MEGABYTE} MB of source code.`);
  }
  return usable.map((file) => ({ path: file.path, text: decodeText(readBytes(file.location, MAX_SOURCE_BYTES)) }));
}

function singleFile(location: string): SubmittedFile {
  try {
    return { path: path.basename(location), location, size: statSync(location).size };
  } catch (error) {
    throw explainFileError(error, location, "read");
  }
}
