import type { Assignment } from "../assignment/assignment.js";
import { VERSION } from "../files/package-files.js";
import { jdkVersion } from "../runners/jdk.js";
import { RESULTS_FORMAT_VERSION, type Results, type SubmissionResult } from "./results.js";

export async function resultsDocument<Submission extends SubmissionResult>(
  assignment: Assignment,
  run: { seed: number; sandboxed: boolean },
  submissions: Submission[],
): Promise<Results<Submission>> {
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    game: assignment.name,
    title: assignment.title,
    seed: run.seed,
    sandboxed: run.sandboxed,
    versions: { playgrade: VERSION, jdk: await jdkVersion() },
    assignmentHash: assignment.hash,
    submissions,
  };
}
