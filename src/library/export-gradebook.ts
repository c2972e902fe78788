import { readFileSync } from "node:fs";
import path from "node:path";
import { detectLms } from "../classroom/gradebook/detect-lms.js";
import { fillGradebook } from "../classroom/gradebook/gradebook.js";
import { outPaths } from "../classroom/run/out-folder.js";
import { readResults } from "../classroom/run/results-file.js";
import { InputError } from "../engine/errors.js";
import { lookUp } from "../engine/names.js";
import { saveFile } from "../files/atomic.js";
import { keepUnlessOurs } from "../files/others-files.js";
import { requireOutside } from "../files/places.js";
import { call } from "./call.js";
import { decidedResults } from "./decided-results.js";
import type { Exported, ExportOptions } from "./types.js";

const KINDS = { d2l: "d2l", canvas: "canvas", moodle: "moodle", blackboard: "blackboard" } as const;

/** `onFilled` comes before the file is written. */
export function runExport(
  results: string,
  options: ExportOptions,
  onFilled?: (book: Exported) => void,
): Promise<Exported> {
  return call({ path: results ?? null, options }, ["to", "gradebook", "column", "points", "out"], async (caller) => {
    const { gradebook, column, points } = options;
    if (gradebook === undefined) throw new InputError('Name the LMS\'s gradebook file with "gradebook".');
    const named = options.to === undefined ? undefined : lookUp("LMS", options.to.toLowerCase(), KINDS);
    const folder = /\.json$/i.test(results) ? path.dirname(results) : results;
    const isFolder = results === folder || path.resolve(results) === path.resolve(outPaths(folder).results);
    const decided = isFolder ? await decidedResults(folder, caller) : readResults(results);
    const to = named ?? (await detectLms(gradebook, decided));
    const file = path.join(options.out ?? folder, `${to}-import.csv`);
    requireOutside(file, [gradebook], "--out");
    const { text, summary } = await fillGradebook(decided, { to, gradebook, column, points });
    onFilled?.({ file, ...summary });
    caller.signal?.throwIfAborted();
    // An earlier export of this gradebook has the same headings.
    keepUnlessOurs(file, (old) => firstLine(readFileSync(old)) === firstLine(text), caller.warn);
    saveFile(file, text);
    caller.progress({ done: 1, total: 1 });
    return { file, ...summary };
  });
}

function firstLine(content: string | Buffer): string | undefined {
  return content.toString().split("\n", 1)[0];
}
