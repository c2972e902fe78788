import { createHash } from "node:crypto";
import { chmodSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { makeFolder } from "../files/make-folder.js";

/** A folder that only this user can write, for what playgrade compiles of its own. There may be none. */
export function cacheFolder(): string | undefined {
  try {
    const isWindows = process.platform === "win32";
    const usual = (isWindows && process.env.LOCALAPPDATA) || path.join(homedir(), ".cache");
    const folder = path.resolve(process.env.XDG_CACHE_HOME || usual, "playgrade");
    makeFolder(folder, 0o700);
    // Windows has no owner or mode to check, and keeps other users out of that folder itself.
    if (isWindows) return folder;
    const { uid, mode } = statSync(folder);
    return uid === process.getuid?.() && (mode & 0o022) === 0 ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Where to keep what is made from `ingredients`, if there is a cache. */
export function cachePath(extension: string, ingredients: readonly (string | Buffer)[]): string | undefined {
  const hash = createHash("sha256");
  for (const ingredient of ingredients) hash.update(`${ingredient.length}\n`).update(ingredient);
  const folder = cacheFolder();
  return folder && path.join(folder, `${hash.digest("hex").slice(0, 20)}.${extension}`);
}

export function storeInCache(file: string, content: Buffer): void {
  try {
    writeFileAtomic.sync(file, content);
    // The sandbox's user must be able to read it, whatever the umask. The folder keeps others out.
    chmodSync(file, 0o644);
  } catch {
    // The cache only saves time.
  }
}
