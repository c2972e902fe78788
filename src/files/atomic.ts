import { appendFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { explainFileError } from "./file-errors.js";
import { makeFolder } from "./make-folder.js";

/** Replaces `file` in one step, making its folder first. A failure leaves the old file whole. */
export function saveFile(file: string, content: string | Buffer): void {
  try {
    makeFolder(path.dirname(file));
    // Renaming over a device or a pipe, such as /dev/stdout, would destroy it.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, content);
    else writeFileAtomic.sync(file, content, { fsync: false });
  } catch (error) {
    throw explainFileError(error, file, "write");
  }
}

/** Adds to the end of a file that others write too, making it and its folder if need be. */
export function appendToFile(file: string, text: string): void {
  try {
    makeFolder(path.dirname(file));
    appendFileSync(file, text);
  } catch (error) {
    throw explainFileError(error, file, "write");
  }
}
