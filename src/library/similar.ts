import path from "node:path";
import { type Assignment, loadPlayable } from "../assignment/assignment.js";
import { readLastGrade } from "../classroom/run/last-grade.js";
import { readResults } from "../classroom/run/results-file.js";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { csvText } from "../files/csv.js";
import { keepUnlessOurs, startsLike } from "../files/others-files.js";
import { requireOutside } from "../files/places.js";
import { type ClassComparison, compareClass } from "../similarity/compare-class.js";
import { isSourceName } from "../submission/file-kinds.js";
import { listSubmission, readSources, type SourceFile } from "../submission/list-files.js";
import { withSourcesInText } from "../submission/recover/recover-sources.js";
import { call } from "./call.js";
import { listOf } from "./options.js";
import type { Similarities, SimilarOptions } from "./types.js";

export function runSimilar(folder: string, options: SimilarOptions): Promise<Similarities & ClassComparison> {
  return call({ path: folder ?? null, options }, ["starter"], async (caller) => {
    const out = /\.json$/i.test(folder) ? path.dirname(folder) : folder;
    const { submissions, shard } = readResults(folder);
    if (shard !== undefined) caller.warn(`${out} is one shard. To compare the whole class, merge the shards first.`);
    const file = path.join(out, "similarity.csv");
    requireOutside(file, listOf(options.starter), "--starter");
    const starters = [...(await starterFilesOf(out, caller.warn)), ...listOf(options.starter)].flatMap(sourcesIn);
    const comparison = compareClass(submissions, out, starters);
    const rows = comparison.pairs.map(({ a, b, similarity }) => [a, b, similarity]);
    keepUnlessOurs(file, startsLike(/^id_a,id_b,similarity\n/), caller.warn);
    saveFile(file, csvText([["id_a", "id_b", "similarity"], ...rows]));
    caller.progress({ done: 1, total: 1 });
    return { file, ...comparison };
  });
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
