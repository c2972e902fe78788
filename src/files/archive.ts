import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { InputError, messageOf } from "../engine/errors.js";
import { explainFileError } from "./file-errors.js";
import { zipEntryNames } from "./name-encoding.js";

/** Something in an archive or a folder. */
export interface Entry {
  /** With forward slashes, as the zip gives it: it may hold ".." or start with "/". */
  path: string;
  kind: "file" | "folder" | "link";
  size: number;
  /** Where it lies, if on disk. */
  location?: string;
  read(): Promise<Buffer>;
}

export interface Archive {
  entries: Entry[];
  close(): void;
}

/** Files that are damaged, unsafe or past a limit. */
export class Refusal extends InputError {}

/** An archive's name for an entry, without "./", doubled slashes or a slash at its end. */
export function entryPath(name: string): string {
  return name
    .normalize("NFC")
    .replace(/(?<=^|\/)\.\/|(?<=\/)\//g, "")
    .replace(/\/$/, "");
}

/** Lists a zip without unpacking it. `name` is what messages call it. */
export async function openZip(source: string | Buffer, name: string, maxEntries: number): Promise<Archive> {
  // Names are decoded here, because yauzl gives up on the whole zip at one unsafe name.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await (typeof source === "string"
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(source, options));
    if (zip.entryCount > maxEntries) throw new Refusal(`${name} has more than the limit of ${maxEntries} entries.`);
    const listed: yauzl.Entry[] = [];
    for await (const entry of zip.eachEntry()) listed.push(entry);
    const nameOf = zipEntryNames(listed);
    const entries = listed.map((entry) => toEntry(zip as yauzl.ZipFile, entry, nameOf(entry), name));
    return { entries, close: () => zip?.close() };
  } catch (error) {
    zip?.close();
    const explained = explainFileError(error, name, "read");
    throw explained instanceof InputError ? explained : new Refusal(`${name} is damaged, or is not a zip file.`);
  }
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

function toEntry(zip: yauzl.ZipFile, entry: yauzl.Entry, name: string, zipName: string): Entry {
  const path = entryPath(name);
  const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK;
  return {
    path,
    kind: isLink ? "link" : name.endsWith("/") ? "folder" : "file",
    size: entry.uncompressedSize,
    async read() {
      if (entry.isEncrypted()) throw new Refusal(`${zipName} is locked with a password.`);
      try {
        // yauzl stops a stream that runs past the size that the zip declared.
        const bytes = await buffer(await zip.openReadStreamPromise(entry));
        if (crc32(bytes) !== entry.crc32) throw new Error("wrong checksum");
        return bytes;
      } catch (error) {
        throw new Refusal(`${path} in ${zipName} cannot be unpacked (${messageOf(error)}).`);
      }
    },
  };
}
