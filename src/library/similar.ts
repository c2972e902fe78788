import path from "node:path";
import { type Assignment, loadPlayable } from "../assignment/assignment.js";
import { readLastGrade } from "../classroom/run/last-grade.js";
import { readResults } from "../classroom/run/results-file.js";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { csvText } from "../files/csv.js";
import { keepUnlessOurs, startsLike } from "../files/others-files.js";
import { requireOutside } from "../files/places.js";
import { compareClass } from "../similarity/compare-class.js";
import { isSourceName } from "../submission/file-kinds.js";
import { listSubmission, readSources, type SourceFile } from "../submission/list-files.js";
import { withSourcesInText } from "../submission/recover/recover-sources.js";
import { call } from "./call.js";
import { listOf } from "./options.js";
import type { Similarities, SimilarOptions } from "./types.js";

export function runSimilar(folder: string, options: SimilarOptions): Promise<Similarities> {
  return call({ path: folder ?? null, options }, ["starter"], async (caller) => {
    const out = /\.json$/i.test(folder) ? path.dirname(folder) : folder;
    const { submissions, shard } = readResults(folder);
    if (shard !== undefined) caller.warn(`${out} is one shard. To compare the whole class, merge the shards first.`);
    const file = path.join(out, "similarity.csv");
    requireOutside(file, listOf(options.starter), "--starter");
    const { programs, pairs } = compareClass(
      submissions,
      out,
      await starterCode(out, listOf(options.starter), caller.warn),
    );
    const rows = pairs.map(({ a, b, similarity }) => [a, b, similarity]);
    keepUnlessOurs(file, startsLike(/^id_a,id_b,similarity\n/), caller.warn);
    saveFile(file, csvText([["id_a", "id_b", "similarity"], ...rows]));
    caller.progress({ done: 1, total: 1 });
    return { file, programs, pairs };
  });
}

/** The code that was handed out: the starter files of the folder's assignment, and whatever is `named`. */
export async function starterCode(
  out: string,
  named: readonly string[],
  warn: (text: string) => void,
): Promise<SourceFile[]> {
  return [...(await starterFilesOf(out, warn)), ...named].flatMap(sourcesIn);
}

async function starterFilesOf(out: string, warn: (text: string) => void): Promise<Assignment["starterFiles"]> {
  const last = readLastGrade(out);
  try {
    return last === undefined ? [] : (await loadPlayable({ source: last.assignment, rules: last.rules })).starterFiles;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`The assignment could not be read, so any starter code counts, unless --starter names it. ${error.message}`);
    return [];
  }
}

function sourcesIn(place: string): SourceFile[] {
  return readSources(
    withSourcesInText(listSubmission(place, [])).filter((file) => isSourceName(file.path)),
    [],
  );
}
