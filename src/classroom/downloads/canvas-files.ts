import type { Entry } from "../../files/archive.js";
import { groupBy } from "../../statistics/tally.js";
import { isWorkName } from "../../submission/file-kinds.js";
import { earlierNames, restoreCanvasName } from "./canvas-names.js";

/** One student's uploads, which come oldest first, under the names that the student gave them. */
export function restoreCanvasFiles(uploads: Entry[]): Entry[] {
  const isProgram = ({ path }: Entry): boolean =>
    isWorkName(restoreCanvasName(path)) && !/\.h(?:h|pp|xx)?$/i.test(path);
  return [
    ...restorePrograms(uploads.filter(isProgram)),
    ...underEveryName(uploads.filter((entry) => !isProgram(entry))),
  ];
}

function restorePrograms(uploads: Entry[]): Entry[] {
  return [...groupBy(uploads, ({ path }) => restoreCanvasName(path))].flatMap(([restored, versions]) =>
    // part-1.py and part-2.py may be two files. A Java class has no hyphen, so those are versions of one.
    versions.length > 1 && !restored.endsWith(".java") ? versions : [{ ...(versions.at(-1) as Entry), path: restored }],
  );
}

/**
 * A program opens data files and headers by name, and "intro-1.txt" may be the student's own name or Canvas's. So each
 * is there under both, though never in the place of a file that needs less taken off to have that name.
 */
function underEveryName(uploads: Entry[]): Entry[] {
  const copies = uploads.flatMap((entry) => earlierNames(entry.path).map((path, steps) => ({ entry, path, steps })));
  copies.sort((a, b) => b.steps - a.steps);
  return [...new Map(copies.map(({ entry, path }) => [path, { ...entry, path }])).values()];
}
