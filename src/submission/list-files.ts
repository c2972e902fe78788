import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../files/archive.js";
import { explainFileError } from "../files/file-errors.js";
import { decodeText, MEGABYTE, readBytes } from "../files/text.js";
import { walkFolder } from "./walk.js";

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
  /** For source that was taken out of the file at `location`, such as a notebook. */
  text?: string;
}

/** The submission cannot be built, for a reason that the student is told. */
export class Unbuildable extends Error {
  constructor(
    problem: string,
    readonly details: string[] = [],
    /** Why a person should look before a 0 stands. */
    readonly doubt?: string,
  ) {
    super(problem);
  }
}

const MAX_SOURCES = 500;
const MAX_SOURCE_BYTES = MEGABYTE;
const MAX_TOTAL_BYTES = 8 * MEGABYTE;

/** The plain files of an unpacked submission or of a solution, in a fixed order. Links are never followed. */
export function listSubmission(root: string, notes: string[]): SubmittedFile[] {
  try {
    if (!statSync(root).isDirectory()) return [singleFile(root)];
    const order = (file: { path: string }): string => file.path.replaceAll("/", "\0");
    return walkFolder(root)
      .sort((one, other) => (order(one) < order(other) ? -1 : 1))
      .flatMap(({ path, kind, location, size }) => {
        if (kind === "link") notes.push(`${path} is a link, and was left out.`);
        // A name that is not valid UTF-8 cannot be found again under the name that was listed.
        return kind === "file" && location !== undefined && existsSync(location) ? [{ path, location, size }] : [];
      });
  } catch (error) {
    throw error instanceof Refusal ? new Unbuildable(error.message) : explainFileError(error, root, "read");
  }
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
  return usable.map((file) => ({
    path: file.path,
    text: file.text ?? decodeText(readBytes(file.location, MAX_SOURCE_BYTES)),
  }));
}

function singleFile(location: string): SubmittedFile {
  try {
    return { path: path.basename(location), location, size: statSync(location).size };
  } catch (error) {
    throw explainFileError(error, location, "read");
  }
}
