import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { InputError } from "../../engine/errors.js";
import { saveFile } from "../../files/atomic.js";
import type { ClassResults } from "../class-results.js";
import type { Override } from "../decisions/overrides.js";
import { outPaths } from "../run/out-folder.js";
import { readResults } from "../run/results-file.js";

/** A class as the grader left it. With it a decision can be undone, and no program is run again. */
export interface Verdicts {
  results: ClassResults;
  /** The rows of overrides files outside the results folder, as the last `grade` or `merge` read them. */
  outside: Override[];
}

const rowsSchema = z.array(
  z.looseObject({ student: z.string(), check: z.string(), points: z.number(), reason: z.string(), place: z.string() }),
);

export function verdictsFile(out: string): string {
  return path.join(out, "verdicts.json");
}

export function saveVerdicts(out: string, { results, outside }: Verdicts): void {
  saveFile(verdictsFile(out), JSON.stringify({ ...results, outsideOverrides: outside }));
}

/** A folder from an earlier release has only `settled`, whose overrides then stay until it is graded again. */
export function readVerdicts(out: string, settled: ClassResults): Verdicts & { isSaved: boolean } {
  const file = verdictsFile(out);
  if (existsSync(file)) {
    const { outsideOverrides, ...results }: ClassResults & { outsideOverrides?: unknown } = readResults(file);
    const outside = rowsSchema.safeParse(outsideOverrides).data;
    if (outside === undefined) throw new InputError(`${file} is not as "playgrade grade" writes it. Grade again.`);
    // It is written first, so it is the newer one after a run that was killed.
    const isNewer = statSync(file).mtimeMs > statSync(outPaths(out).results).mtimeMs;
    if (isNewer || runOf(results) === runOf(settled)) return { results, outside, isSaved: true };
  }
  return { results: settled, outside: [], isSaved: false };
}

function runOf({ assignmentHash, seed, versions, submissions }: ClassResults): string {
  // Which partner's work counts can depend on a decision.
  const students = submissions.map(({ id, team, hash }) => [id, team ?? hash]);
  return JSON.stringify([assignmentHash, seed, versions, students]);
}
