import { chmodSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { makeFolder } from "../files/make-folder.js";

/** A folder that only this user can write, for what playgrade compiles of its own. There may be none. */
export function cacheFolder(): string | undefined {
  try {
    const folder = path.resolve(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "playgrade");
    makeFolder(folder, 0o700);
    const { uid, mode } = statSync(folder);
    return uid === process.getuid?.() && (mode & 0o022) === 0 ? folder : undefined;
  } catch {
    return undefined;
  }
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
