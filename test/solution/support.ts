import path from "node:path";
import { loadAssignment } from "../../src/assignment/assignment.js";
import { gradeSubmission } from "../../src/grading/grade-submission.js";
import type { Grade } from "../../src/grading/results.js";
import { notPassed } from "../support/engine-program.js";
import { scratch } from "../support/workspace.js";

/** Path to content. */
type Files = Record<string, string>;

/** Loads `hw.yaml` from a folder that holds `files`. */
export function load(files: Files) {
  return loadAssignment({ source: path.join(scratch(files), "hw.yaml") });
}

/** An assignment with a Python solution. `settings` are the rest of its file. */
export function assignmentOf(solution: string, settings: string) {
  return load({ "solution.py": solution, "hw.yaml": `solution: solution.py\n${settings}\n` });
}

/** Grades some files, or the text of one Python program. */
export function grade(assignment, program: string | Files, seed = 1): Promise<Grade> {
  const files = typeof program === "string" ? { "main.py": program } : program;
  return gradeSubmission(assignment, { path: scratch(files) }, { seed, sandboxed: false });
}

/** The message of each check that failed, by its id. */
export function failures({ checks }: Grade): Record<string, string> {
  return Object.fromEntries(checks.filter(({ status }) => status === "fail").map(({ id, message }) => [id, message]));
}

/** `source` with each [before, after] applied. Throws at a piece that it lacks, which would leave a test idle. */
export function edited(source: string, ...changes: (readonly [string, string])[]): string {
  return changes.reduce((text, [before, after]) => {
    if (!text.includes(before)) throw new Error(`The program has no ${JSON.stringify(before)}`);
    return text.replaceAll(before, after);
  }, source);
}

/** What a program does not pass, apart from its wording. */
export async function troubleOf(assignment: unknown, program: string) {
  const { wording: _, ...rest } = notPassed(await grade(assignment, program));
  return rest;
}
