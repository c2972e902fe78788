import { type Entry, isZipName, openZip, Refusal } from "../files/archive.js";
import { MEGABYTE } from "../files/text.js";
import { isClutter } from "./file-kinds.js";

/** One submission's files, by path. */
export type Files = Map<string, Buffer>;

const MAX_FILES = 2000;
const MAX_MEGABYTES = 64;
const MAX_ZIP_DEPTH = 3;
const MAX_FOLDER_DEPTH = 32;
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 700;
/** Clutter is listed, but neither unpacked nor counted as files. */
export const MAX_LISTED_ENTRIES = 20_000;

/** Reads one student's entries, within one set of limits. A zip becomes a folder of the same name. */
export class Unpacker {
  #files = 0;
  #bytes = 0;

  async unpack(entries: readonly Entry[], prefix = "", depth = 0): Promise<Files> {
    const files: Files = new Map();
    const wanted = entries.filter(({ kind, path }) => kind !== "folder" && !isClutter(path));
    for (const entry of wanted) this.#count(entry);
    for (const entry of wanted) {
      const path = prefix + entry.path;
      requireSafe(entry, path);
      const bytes = await entry.read();
      if (!isZipName(path)) files.set(path, bytes);
      else for (const [inner, content] of await this.#unzip(bytes, path, depth + 1)) files.set(inner, content);
    }
    return files;
  }

  async #unzip(bytes: Buffer, path: string, depth: number): Promise<Files> {
    if (depth > MAX_ZIP_DEPTH)
      throw new Refusal(`${path} is past the limit of ${MAX_ZIP_DEPTH} zips inside each other.`);
    const zip = await openZip(bytes, path, MAX_LISTED_ENTRIES);
    return this.unpack(zip.entries, `${path}/`, depth).finally(zip.close);
  }

  #count({ size }: Entry): void {
    this.#files += 1;
    this.#bytes += size;
    if (this.#files > MAX_FILES) throw new Refusal(`The submission has more than the limit of ${MAX_FILES} files.`);
    if (this.#bytes > MAX_MEGABYTES * MEGABYTE) {
      throw new Refusal(`The submission unpacks to more than the limit of ${MAX_MEGABYTES} MB.`);
    }
  }
}

function requireSafe(entry: Entry, path: string): void {
  const shown = path.slice(0, 200);
  if (entry.kind === "link") throw new Refusal(`${shown} is a link or a device, not a plain file.`);
  if (/^[a-z]:\/|\0/i.test(entry.path) || entry.path.split(/[/\\]/).some((name) => /^\.{0,2}$/.test(name))) {
    throw new Refusal(`The path ${shown} leads outside the submission.`);
  }
  const names = path.split("/");
  if (names.length > MAX_FOLDER_DEPTH)
    throw new Refusal(`${shown} is past the limit of ${MAX_FOLDER_DEPTH} folders deep.`);
  if (Buffer.byteLength(path) > MAX_PATH_BYTES || names.some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES)) {
    throw new Refusal(`${shown} is past the limit of ${MAX_NAME_BYTES} bytes a name or ${MAX_PATH_BYTES} a path.`);
  }
}
