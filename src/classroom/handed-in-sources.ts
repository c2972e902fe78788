import { readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isWithin } from "../files/paths.js";
import { decodeText, MEGABYTE } from "../files/text.js";
import { isSourceName } from "../submission/file-kinds.js";
import type { SourceFile } from "../submission/list-files.js";
import { withSourcesInText } from "../submission/recover/recover-sources.js";
import type { ClassSubmission } from "./class-results.js";
import { outPaths } from "./run/out-folder.js";

const MAX_BYTES = MEGABYTE;

/** A student's source files in the results folder `out`, up to a megabyte in all. No link is followed out of it. */
export function handedInSources({ folder, files = [] }: ClassSubmission, out: string): SourceFile[] {
  if (folder === undefined) return [];
  const present = files.flatMap((name) => {
    const location = path.join(outPaths(out).submissions, folder, name);
    const stats = statSync(location, { throwIfNoEntry: false });
    return stats?.isFile() && isWithin(realpathSync(out), realpathSync(location))
      ? { path: name, location, size: stats.size }
      : [];
  });
  let room = MAX_BYTES;
  return withSourcesInText(present).flatMap(({ path: name, location, size, text }) => {
    if (!isSourceName(name) || size > room) return [];
    room -= size;
    return { path: name, text: text ?? decodeText(readFileSync(location)) };
  });
}
