import type { ClassResults, ClassSubmission } from "../classroom/class-results.js";
import { readResults } from "../classroom/run/results-file.js";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { classSummary } from "../reports/class/class-summary.js";
import { saveClass } from "../reports/class/save-class.js";
import { resultsJunit } from "../reports/junit.js";
import { print, printJson } from "./output.js";

/** How `grade` and `merge` end: the results are saved, and the terminal is told what needs a person. */
export async function deliverClass(
  results: ClassResults,
  out: string,
  flags: { json?: boolean | undefined; junit?: string | undefined },
): Promise<void> {
  const before = earlierSubmissions(out);
  await saveClass(results, out);
  if (flags.junit !== undefined) saveFile(flags.junit, resultsJunit(results));
  if (flags.json) printJson(results);
  else print(classSummary(results, before, out).join("\n"));
}

function earlierSubmissions(out: string): ClassSubmission[] {
  try {
    return readResults(out).submissions;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
