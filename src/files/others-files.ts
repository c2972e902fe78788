import { closeSync, constants, copyFileSync, lstatSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { explainFileError } from "./file-errors.js";

const START_BYTES = 4096;

/** Comes before `file` is replaced. Unless playgrade wrote what it holds, a copy is kept beside it. */
export function keepUnlessOurs(file: string, isOurs: (file: string) => boolean, warn: (text: string) => void): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size === 0 || isOurs(file)) return;
    const copy = unusedName(`${lstatSync(file).isSymbolicLink() ? realpathSync(file) : file}.old`);
    copyFileSync(file, copy, constants.COPYFILE_EXCL);
    warn(`${file} may hold work of yours, so what it held is now in ${copy}.`);
  } catch (error) {
    throw explainFileError(error, file, "write");
  }
}

/** Knows a file of ours by its first few thousand bytes. */
export function startsLike(pattern: RegExp): (file: string) => boolean {
  return (file) => {
    const descriptor = openSync(file, "r");
    try {
      const start = Buffer.alloc(START_BYTES);
      return pattern.test(start.toString("utf8", 0, readSync(descriptor, start)));
    } finally {
      closeSync(descriptor);
    }
  };
}

/** `file`, or else the first of `file-2`, `file-3` and so on that is free. */
export function unusedName(file: string): string {
  let name = file;
  for (let count = 2; lstatSync(name, { throwIfNoEntry: false }) !== undefined; count++) name = `${file}-${count}`;
  return name;
}
