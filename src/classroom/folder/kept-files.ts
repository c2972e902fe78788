import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { type Entry, Refusal } from "../../files/archive.js";
import { saveFile } from "../../files/atomic.js";
import { outPaths } from "../run/out-folder.js";

/**
 * A copy of a file as it was handed in. A person may delete the download, and may edit what lies in submissions/. The
 * `key` covers the file's place there and its content, and so also tells what playgrade wrote from what a person did.
 */
export const keptFileSchema = z.object({ path: z.string(), size: z.number(), key: z.string().regex(/^[\da-f]{64}$/) });
export type KeptFile = z.infer<typeof keptFileSchema>;

export function keptFolder(out: string): string {
  return path.join(outPaths(out).records, "files");
}

export function keyOf(slug: string, name: string, bytes: Buffer): string {
  return createHash("sha256").update(`${slug}/${name}\0`.normalize("NFC")).update(bytes).digest("hex");
}

export function keepFile(out: string, slug: string, name: string, bytes: Buffer): KeptFile {
  const key = keyOf(slug, name, bytes);
  if (!readCopy(out, key)?.equals(bytes)) saveFile(path.join(keptFolder(out), key), bytes);
  return { path: name, size: bytes.length, key };
}

export function isKept(out: string, key: string): boolean {
  return existsSync(path.join(keptFolder(out), key));
}

export function keptEntry(out: string, slug: string, { path: name, size, key }: KeptFile): Entry {
  const read = async (): Promise<Buffer> => {
    const copies = [readCopy(out, key), readIfThere(path.join(outPaths(out).submissions, slug, name))];
    const whole = copies.find((bytes) => bytes !== undefined && keyOf(slug, name, bytes) === key);
    if (whole !== undefined) return whole;
    throw new Refusal(`The results folder's copy of ${name} is damaged. Name its download in the command again.`);
  };
  return { path: name, kind: "file", size, read };
}

function readCopy(out: string, key: string): Buffer | undefined {
  return readIfThere(path.join(keptFolder(out), key));
}

function readIfThere(file: string): Buffer | undefined {
  return existsSync(file) ? readFileSync(file) : undefined;
}
