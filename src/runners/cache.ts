import { randomUUID } from "node:crypto";
import { linkSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { errorCode } from "../files/file-errors.js";

/** A folder that only this user can write, for what playgrade compiles of its own. There may be none. */
export function cacheFolder(): string | undefined {
  try {
    const folder = path.resolve(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "playgrade");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(folder);
    return uid === process.getuid?.() && (mode & 0o022) === 0 ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Whether `file` is now there. The first of several writers wins, so a file never changes under a running JVM. */
export function storeInCache(file: string, content: Buffer): boolean {
  const draft = `${file}.${randomUUID()}`;
  try {
    writeFileSync(draft, content, { flush: true });
    linkSync(draft, file);
    return true;
  } catch (error) {
    return errorCode(error) === "EEXIST";
  } finally {
    rmSync(draft, { force: true });
  }
}
