import { posix } from "node:path";
import type { Entry } from "../../files/archive.js";
import { groupBy } from "../../statistics/tally.js";
import { type Files, Unpacker } from "../../submission/unpack.js";

/** The latest version of each file over a student's attempts, which come oldest first. */
export async function latestFiles(attempts: readonly Entry[][]): Promise<Files> {
  const unpacker = new Unpacker();
  const files: Files = new Map();
  for (const [index, entries] of attempts.entries()) {
    // A zip that was sent again is never opened, so a damaged first try does no harm.
    const sentAgain = new Set(attempts.slice(index + 1).flatMap((later) => later.map(({ path }) => path)));
    overlay(files, await unpacker.unpack(entries.filter(({ path }) => !sentAgain.has(path))));
  }
  return files;
}

/** A file replaces earlier ones of its name in any folder: the first try may have been zipped, and the fix not. */
function overlay(files: Files, newer: Files): void {
  const earlier = groupBy(files.keys(), (path) => posix.basename(path));
  const namesakesOf = (path: string): string[] => earlier.get(posix.basename(path)) ?? [];
  for (const path of newer.keys()) for (const old of namesakesOf(path)) files.delete(old);
  for (const [path, bytes] of newer) {
    const [home, other] = namesakesOf(path);
    const goesHome = !path.includes("/") && home !== undefined && other === undefined && !newer.has(home);
    files.set(goesHome ? home : path, bytes);
  }
}
