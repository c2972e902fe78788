import type { ClassResults, ClassSubmission } from "../classroom/class-results.js";
import { earlierResults } from "../classroom/run/results-file.js";
import { saveClass } from "../reports/class/save-class.js";
import { resultsJunit } from "../reports/junit.js";
import { saveJunit } from "./junit-files.js";

export interface Delivered {
  results: ClassResults;
  out: string;
  /** What the results folder held. */
  before: ClassSubmission[];
}

/** How `grade` and `merge` end. */
export async function deliverClass(
  results: ClassResults,
  out: string,
  junit: readonly string[],
  warn: (text: string) => void,
): Promise<Delivered> {
  const before = earlierResults(out)?.submissions ?? [];
  await saveClass(results, out, warn);
  saveJunit(junit, () => resultsJunit(results), warn);
  return { results, out, before };
}
