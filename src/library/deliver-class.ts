import type { ClassResults, ClassSubmission } from "../classroom/class-results.js";
import { readResults } from "../classroom/run/results-file.js";
import { InputError } from "../engine/errors.js";
import { saveFile } from "../files/atomic.js";
import { saveClass } from "../reports/class/save-class.js";
import { resultsJunit } from "../reports/junit.js";

export interface Delivered {
  results: ClassResults;
  out: string;
  /** What the results folder held. */
  before: ClassSubmission[];
}

/** How `grade` and `merge` end. */
export async function deliverClass(results: ClassResults, out: string, junit: readonly string[]): Promise<Delivered> {
  const before = earlierSubmissions(out);
  await saveClass(results, out);
  for (const file of junit) saveFile(file, resultsJunit(results));
  return { results, out, before };
}

function earlierSubmissions(out: string): ClassSubmission[] {
  try {
    return readResults(out).submissions;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
