import { createHash } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Refusal } from "../files/archive.js";
import { errorCode, explainFileError } from "../files/file-errors.js";
import { makeFolder } from "../files/make-folder.js";
import { isArchiveName, isProgramName } from "./file-kinds.js";
import type { Files } from "./unpack.js";

/** Makes `folder` hold exactly `files`, and gives their SHA-256. */
export function placeFiles(files: Files, folder: string): string {
  const names = [...files.keys()].sort();
  // Every archive that could be read is a folder by now.
  const packed = names.find(isArchiveName);
  if (packed !== undefined && !names.some(isProgramName)) {
    throw new Refusal(`${packed} is damaged or locked with a password, and there is no source file beside it.`);
  }
  rmSync(folder, { recursive: true, force: true });
  makeFolder(folder);
  for (const name of names) write(folder, name, files.get(name) as Buffer);
  return hashOfFiles(files);
}

export function hashOfFiles(files: Files): string {
  const hash = createHash("sha256");
  for (const name of [...files.keys()].sort()) {
    const bytes = files.get(name) as Buffer;
    hash.update(`${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

function write(folder: string, name: string, bytes: Buffer): void {
  const file = path.join(folder, name);
  try {
    makeFolder(path.dirname(file));
    writeFileSync(file, bytes);
  } catch (error) {
    const clash = ["EEXIST", "ENOTDIR", "EISDIR"].includes(errorCode(error) ?? "");
    throw clash
      ? new Refusal(`${name} uses one name for a file and a folder.`)
      : explainFileError(error, file, "write");
  }
}
