import { posix } from "node:path";
import { gunzipSync } from "node:zlib";
import type { ArchiveReader } from "libarchive-wasm";
import { type Entry, entryPath, Refusal } from "./archive.js";
import { MEGABYTE } from "./text.js";

/** Told of each entry before it is unpacked. It says whether the contents are wanted, or throws a Refusal. */
type Guard = (path: string, size: number) => boolean;

/** An entry's header may be large too, and no size declares it. */
const MAX_SECONDS = 60;
const MAX_LONE_FILE_BYTES = 16 * MEGABYTE;
const ZIP_END_BYTES = 16 * 1024;
/** Of `ae_pathname` in libarchive's `struct archive_entry`. The package's version is pinned for it, and a test holds it. */
const RAW_NAME_OFFSET = 320;

/** The entries of a tar (compressed or not), 7z or rar file. Undefined if it is damaged, locked or none of those. */
export async function readOtherArchive(bytes: Buffer, name: string, guard: Guard): Promise<Entry[] | undefined> {
  const { ArchiveReader, libarchiveWasm } = await import("libarchive-wasm");
  // Each archive gets an instance of its own, so that one student's cannot spoil the next.
  const library = await libarchiveWasm();
  try {
    const reader = new ArchiveReader(library, new Int8Array(unmistakable(bytes)));
    const entries = readEntries(reader, name, guard);
    // The library ends its list in the same way at a fault as at the end.
    if (entries.length > 0 && !library.error_string(reader.archive)) return entries;
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  return /(?<!\.tar)\.gz$/i.test(name) ? loneFile(bytes, name, guard) : undefined;
}

/** A rar that ends in a jar or a Word file would be taken for that zip, as zips are known by their last bytes. */
function unmistakable(bytes: Buffer): Buffer {
  return bytes.toString("latin1", 0, 4) === "Rar!" ? Buffer.concat([bytes, Buffer.alloc(ZIP_END_BYTES)]) : bytes;
}

function readEntries(reader: ArchiveReader, name: string, guard: Guard): Entry[] {
  const deadline = performance.now() + MAX_SECONDS * 1000;
  const entries: Entry[] = [];
  const taken = new Set<string>();
  for (const entry of reader.entries()) {
    if (performance.now() > deadline) throw new Refusal(`${name} takes more than ${MAX_SECONDS} seconds to unpack.`);
    const path = unique(nameOf(reader, entry.pointer), taken);
    const size = entry.getSize() >>> 0;
    const type = entry.getFiletype();
    const kind = type === "Directory" ? "folder" : type === "File" && !entry.getHardlinkTarget() ? "file" : "link";
    const isWanted = guard(path, size);
    const content = kind === "file" ? readContent(reader, size, isWanted) : Buffer.alloc(0);
    entries.push({ path, kind, size, read: async () => content });
  }
  return entries;
}

/** Reads in pieces and does not trust `size`, of which the library gives only the low 32 bits. */
function readContent(reader: ArchiveReader, size: number, isWanted: boolean): Buffer {
  const pieces: Buffer[] = [];
  let total = 0;
  while (total <= size) {
    const piece = reader.readData(Math.min(MEGABYTE, size + 1 - total));
    if (piece.length === 0) break;
    total += piece.length;
    if (isWanted) pieces.push(Buffer.from(piece.buffer));
  }
  if (total !== size) throw new Error("the entry is not of the size that it declares");
  return Buffer.concat(pieces);
}

/** The library has no locale, and gives no name at all for a tar's entry unless it is ASCII. It still holds the bytes. */
function nameOf(reader: ArchiveReader, pointer: number): string {
  const memory = Buffer.from(reader.libarchive.module.HEAPU8.buffer);
  const start = memory.readUInt32LE(pointer + RAW_NAME_OFFSET);
  const name =
    reader.getEntryPathname(pointer) || (start === 0 ? "" : memory.toString("utf8", start, memory.indexOf(0, start)));
  return entryPath(name);
}

/** In other formats the library puts "*" for each letter outside ASCII, so two names may come out alike. */
function unique(path: string, taken: Set<string>): string {
  if (!path.includes("*")) return path;
  const plain = path.replaceAll("*", "_");
  const name = taken.has(plain) ? plain.replace(/(\.[^./]*)?$/, `_${taken.size}$1`) : plain;
  taken.add(name);
  return name;
}

/** Game.java.gz holds one file and no tar. */
function loneFile(bytes: Buffer, name: string, guard: Guard): Entry[] | undefined {
  let content: Buffer;
  try {
    content = gunzipSync(bytes, { maxOutputLength: MAX_LONE_FILE_BYTES });
  } catch {
    return undefined;
  }
  const { name: path } = posix.parse(name.replaceAll("\\", "/"));
  guard(path, content.length);
  return [{ path, kind: "file", size: content.length, read: async () => content }];
}
