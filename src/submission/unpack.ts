import { type Entry, isZipName, openZip, Refusal } from "../files/archive.js";
import { readOtherArchive } from "../files/other-archives.js";
import { MEGABYTE } from "../files/text.js";
import { isArchiveName, isClutter, isWorkName } from "./file-kinds.js";
import { MAX_LISTED_ENTRIES, ownEntries } from "./walk.js";

/** One submission's files, by path. */
export type Files = Map<string, Buffer>;

const MAX_FILES = 2000;
const MAX_MEGABYTES = 64;
const MAX_ARCHIVE_DEPTH = 3;
const MAX_FOLDER_DEPTH = 32;
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 700;
/** Most archives can pass over clutter only by unpacking it. */
const MAX_MEGABYTES_WITH_CLUTTER = 512;

/** Reads one student's entries, within one set of limits. An archive becomes a folder of the same name. */
export class Unpacker {
  #files = 0;
  #bytes = 0;
  #inflated = 0;

  async unpack(entries: readonly Entry[], prefix = "", depth = 0): Promise<Files> {
    const files: Files = new Map();
    const wanted = ownEntries(entries);
    for (const entry of wanted) this.#count(entry);
    const hasWork = wanted.length > 1 && wanted.some(({ path }) => isWorkName(path));
    for (const entry of wanted) {
      const path = prefix + entry.path;
      requireSafe(entry, path);
      const bytes = await entry.read();
      const isPacked = isArchiveName(path) || (!hasWork && isArchiveInDisguise(path, bytes));
      const inner = isPacked ? await this.#open(bytes, path, `${path}/`, depth + 1) : undefined;
      for (const [name, content] of inner ?? [[path, bytes] as const]) files.set(name, content);
    }
    return files;
  }

  /** An archive that is the whole submission, and so adds no folder. */
  async unpackLone(archive: Entry, name: string): Promise<Files> {
    if (archive.size > MAX_MEGABYTES_WITH_CLUTTER * MEGABYTE) throw tooLarge(MAX_MEGABYTES_WITH_CLUTTER);
    const files = await this.#open(await archive.read(), name, "", 1);
    if (files === undefined) throw new Refusal(`${name} is damaged, or is locked with a password.`);
    return files;
  }

  /** Undefined for an archive that cannot be read, unless it is a zip, which is refused. */
  async #open(bytes: Buffer, name: string, prefix: string, depth: number): Promise<Files | undefined> {
    if (depth > MAX_ARCHIVE_DEPTH)
      throw new Refusal(`${name} is past the limit of ${MAX_ARCHIVE_DEPTH} zips or other archives inside each other.`);
    // Students rename an archive to get it past an LMS, so its first bytes decide.
    if (bytes.toString("latin1", 0, 2) !== "PK") {
      const entries = await readOtherArchive(bytes, name, this.#guard(name));
      if (entries !== undefined) return this.unpack(entries, prefix, depth);
      if (!isZipName(name)) return undefined;
    }
    const zip = await openZip(bytes, name, MAX_LISTED_ENTRIES);
    return this.unpack(zip.entries, prefix, depth).finally(zip.close);
  }

  /** Stops a bomb before its entries are read. They are counted for good once they are listed. */
  #guard(name: string): (path: string, size: number) => boolean {
    let entries = 0;
    let kept = this.#bytes;
    return (path, size) => {
      if (++entries > MAX_LISTED_ENTRIES)
        throw new Refusal(`${name} has more than the limit of ${MAX_LISTED_ENTRIES} entries.`);
      const isKept = !isClutter(path);
      if (isKept) kept += size;
      this.#inflated += size;
      if (kept > MAX_MEGABYTES * MEGABYTE) throw tooLarge(MAX_MEGABYTES);
      if (this.#inflated > MAX_MEGABYTES_WITH_CLUTTER * MEGABYTE) throw tooLarge(MAX_MEGABYTES_WITH_CLUTTER);
      return isKept;
    };
  }

  #count({ size }: Entry): void {
    this.#files += 1;
    this.#bytes += size;
    if (this.#files > MAX_FILES) throw new Refusal(`The submission has more than the limit of ${MAX_FILES} files.`);
    if (this.#bytes > MAX_MEGABYTES * MEGABYTE) throw tooLarge(MAX_MEGABYTES);
  }
}

/** By its first bytes. A jar and an Office document are zips too, but are read as what they are. */
function isArchiveInDisguise(path: string, bytes: Buffer): boolean {
  if (/\.(jar|docx|xlsx|pptx|od[tsp]|pages|sb3)$/i.test(path)) return false;
  return (
    /^(504b0304|52617221|377abcaf|1f8b08)/.test(bytes.toString("hex", 0, 4)) ||
    bytes.toString("latin1", 257, 262) === "ustar"
  );
}

function tooLarge(megabytes: number): Refusal {
  return new Refusal(`The submission unpacks to more than the limit of ${megabytes} MB.`);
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
