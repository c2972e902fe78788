import { createHash } from "node:crypto";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { errorCode } from "../files/file-errors.js";
import { MEGABYTE, readBytes } from "../files/text.js";
import { requireKnownVersion } from "../files/yaml.js";
import { cacheFolder } from "../runners/cache.js";
import { PACKAGE_FORMAT, PACKAGE_FORMAT_VERSION, type Package, packageSchema } from "./package-schema.js";

const GZIP_START = Buffer.of(0x1f, 0x8b);
const MAX_PACKED_BYTES = 32 * MEGABYTE;
const MAX_UNPACKED_BYTES = 64 * MEGABYTE;
const TOO_LARGE = `the limit of ${MAX_PACKED_BYTES / MEGABYTE} MB, or ${MAX_UNPACKED_BYTES / MEGABYTE} MB unpacked`;

/** A package is JSON in gzip, under any name. No other file that names an assignment starts as gzip does. */
export function isPackage(file: string): boolean {
  let descriptor: number | undefined;
  try {
    // Reading from a pipe would take its first bytes away.
    if (!statSync(file).isFile()) return false;
    descriptor = openSync(file, "r");
    const start = Buffer.alloc(GZIP_START.length);
    readSync(descriptor, start);
    return start.equals(GZIP_START);
  } catch {
    // Whatever reads the file next explains why it cannot.
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** `source` names the assignment in an error. */
export function packageBytes(contents: object, source: string): Buffer {
  const marked = { format: PACKAGE_FORMAT, formatVersion: PACKAGE_FORMAT_VERSION, ...contents };
  const json = Buffer.from(JSON.stringify(packageSchema.parse(marked)));
  const bytes = gzipSync(json);
  if (json.length <= MAX_UNPACKED_BYTES && bytes.length <= MAX_PACKED_BYTES) return bytes;
  throw new InputError(
    `The package of ${source} would pass ${TOO_LARGE}. Use smaller starter files, or lower maxTurns.`,
  );
}

/** Unlike `isPackage`, this tells a package from any other gzip file. */
export function isOwnPackage(file: string): boolean {
  try {
    return Boolean(readPackage(file));
  } catch {
    return false;
  }
}

export function readPackage(file: string): Package {
  const damaged = (why: string): InputError =>
    new InputError(`${file} is damaged, or is not a playgrade package: ${why}. Get a new copy of it.`);
  const bytes = readBytes(file, MAX_PACKED_BYTES);
  let value: Partial<Package> | null;
  try {
    value = JSON.parse(gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }).toString());
  } catch (error) {
    throw damaged(errorCode(error) === "ERR_BUFFER_TOO_LARGE" ? `it is past ${TOO_LARGE}` : "it cannot be unpacked");
  }
  if (value?.format !== PACKAGE_FORMAT) throw damaged("it holds something else");
  requireKnownVersion(file, value.formatVersion, PACKAGE_FORMAT_VERSION);
  const { data, error } = packageSchema.safeParse(value);
  if (data !== undefined) return data;
  throw damaged(`its ${error.issues[0]?.path.join(".").slice(0, 80) || "content"} is not valid`);
}

/** Writes the starter files out, since programs are built from files, and gives their paths. */
export function unpackStarters({ starterFiles }: Package): string[] {
  if (starterFiles.length === 0) return [];
  const folder = cacheFolder() ?? folderUntilExit();
  return starterFiles.map(({ name, base64 }) => {
    const file = path.join(folder, "starters", createHash("sha256").update(base64).digest("hex").slice(0, 32), name);
    saveFile(file, Buffer.from(base64, "base64"));
    return file;
  });
}

function folderUntilExit(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "playgrade-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
