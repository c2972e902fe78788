import { existsSync, mkdirSync, statSync } from "node:fs";
import path from "node:path";
import { errorCode } from "./file-errors.js";

/** Makes a folder and its parents. Node's recursive `mkdir` never returns where none can be made, as in /proc. */
export function makeFolder(folder: string, mode?: number): void {
  const parent = path.dirname(folder);
  if (parent !== folder && !existsSync(parent)) makeFolder(parent, mode);
  try {
    mkdirSync(folder, { mode });
  } catch (error) {
    const isThere = errorCode(error) !== "ENOTDIR" && statSync(folder, { throwIfNoEntry: false })?.isDirectory();
    if (!isThere) throw error;
  }
}
