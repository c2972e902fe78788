import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { explainFileError } from "../files/file-errors.js";
import { diskEntry } from "../files/folder-entries.js";
import { TemporaryFolder } from "../files/temporary-folder.js";
import { isArchiveName } from "./file-kinds.js";
import { placeFiles } from "./place-files.js";
import { type Files, Unpacker } from "./unpack.js";
import { walkFolder } from "./walk.js";

interface StagedSubmission {
  folder: string;
  hash: string;
  close(): Promise<void>;
}

/** One student's folder, single file or archive as a plain temporary folder. What is refused is an InputError. */
export async function stageSubmission(path: string): Promise<StagedSubmission> {
  const files = await readSubmission(path).catch((error) => Promise.reject(explainFileError(error, path, "read")));
  const temporary = new TemporaryFolder();
  const folder = join(temporary.path, "submission");
  const close = (): Promise<void> => temporary.remove();
  try {
    return { folder, hash: placeFiles(files, folder), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function readSubmission(path: string): Promise<Files> {
  const entry = diskEntry(realpathSync(path), basename(path));
  const unpacker = new Unpacker();
  if (entry.kind === "folder") return unpacker.unpack(walkFolder(path));
  if (entry.kind === "link" || !isArchiveName(path)) return unpacker.unpack([entry]);
  return unpacker.unpackLone(entry, path);
}
