import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isWithin } from "../files/paths.js";
import { decodeText, MEGABYTE } from "../files/text.js";
import { isSourceName } from "../submission/file-kinds.js";
import type { SourceFile } from "../submission/list-files.js";
import type { ClassSubmission } from "./class-results.js";
import { outPaths } from "./run/out-folder.js";

const MAX_BYTES = MEGABYTE;

/** A student's source files in the results folder `out`, up to a megabyte in all. No link is followed out of it. */
export function handedInSources({ folder, files = [] }: ClassSubmission, out: string): SourceFile[] {
  if (folder === undefined) return [];
  let room = MAX_BYTES;
  return files.filter(isSourceName).flatMap((name) => {
    const file = path.join(outPaths(out).submissions, folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > room || !isWithin(realpathSync(out), realpathSync(file))) return [];
    room -= stats.size;
    return { path: name, text: decodeText(readFileSync(file)) };
  });
}
