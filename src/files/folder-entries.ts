import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { InputError } from "../engine/errors.js";
import { type Entry, Refusal } from "./archive.js";
import { explainFileError } from "./file-errors.js";
import { nameDecoder } from "./name-encoding.js";

/** Lists a folder as a zip is listed. Links are not followed, and names that `skip` picks are not entered. */
export function folderEntries(folder: string, maxEntries: number, skip: (name: string) => boolean): Entry[] {
  const entries: Entry[] = [];
  const visit = (location: Buffer, prefix: string): void => {
    // Names stay bytes, because unzip tools leave some that are not UTF-8.
    const rawNames = readdirSync(location, "buffer");
    const decode = nameDecoder(rawNames);
    for (const rawName of rawNames) {
      const name = decode(rawName).normalize("NFC");
      if (skip(name)) continue;
      if (entries.length >= maxEntries)
        throw new Refusal(`${folder} has more than the limit of ${maxEntries} entries.`);
      const inner = Buffer.concat([location, Buffer.from(path.sep), rawName]);
      try {
        const entry = diskEntry(inner, prefix + name);
        entries.push(entry);
        if (entry.kind === "folder") visit(inner, `${entry.path}/`);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // One student's unreadable folder must not stop the class.
        entries.push({ path: `${prefix}${name}/*`, kind: "file", size: 0, read: async () => refuse(error, name) });
      }
    }
  };
  visit(Buffer.from(folder), "");
  return entries;
}

export function diskEntry(location: string | Buffer, name: string): Entry {
  const stats = lstatSync(location);
  return {
    path: name,
    kind: stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "link",
    size: stats.isFile() ? stats.size : 0,
    location: location.toString(),
    async read() {
      try {
        return readFileSync(location);
      } catch (error) {
        return refuse(error, name);
      }
    },
  };
}

function refuse(error: unknown, name: string): never {
  const explained = explainFileError(error, name, "read");
  throw explained instanceof InputError ? new Refusal(explained.message) : explained;
}
