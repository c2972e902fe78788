import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { type Assignment, isAssignmentFile, loadAssignment } from "../assignment/assignment.js";
import { manualLinesOf } from "../assignment/manual-lines.js";
import { isPackage } from "../assignment/package-file.js";
import type { Examination } from "../authoring/examine/examination.js";
import { DEFAULT_SEED } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { appendToFile } from "../files/atomic.js";
import { requireOutside } from "../files/places.js";
import { readText } from "../files/text.js";
import type { Results, SubmissionResult } from "../grading/results.js";
import { resultsDocument } from "../grading/results-document.js";
import { withManualLines } from "../grading/with-manual-lines.js";
import { jobSummary } from "../reports/job-summary.js";
import { resultsJunit } from "../reports/junit.js";
import { resolveSandbox } from "../runners/sandbox.js";
import { isSourceName, isWorkName } from "../submission/file-kinds.js";
import { type Caller, call } from "./call.js";
import { requireNoInputLost, saveJunit } from "./junit-files.js";
import { listOf, rulesOf, sandboxMode } from "./options.js";
import { withProgram } from "./program.js";
import type { CheckOptions } from "./types.js";

const OPTIONS = ["command", "transcript", "seed", "rule", "rules", "sandbox", "junit", "summary", "bugs"] as const;
const OTHER_KINDS =
  'For a program in another language, use --command, such as --command "ruby game.rb". For saved output, use --transcript.';

interface Checked {
  result: SubmissionResult;
  sandboxed: boolean;
}

export function runCheck(
  source: string,
  submission: string | undefined,
  options: CheckOptions,
): Promise<Results | Examination> {
  return call({ assignment: source, path: submission, options }, OPTIONS, async (caller) => {
    const { command, transcript, seed = DEFAULT_SEED } = options;
    const assignment = await loadAssignment({ source, rules: rulesOf(options) });
    const hasProgram = (submission ?? command ?? transcript) !== undefined;
    // A game's name or a package is what a student has, who has more likely forgotten the program.
    if (!hasProgram && isAssignmentFile(source) && !isPackage(source)) return checkAlone(assignment, options, caller);
    if (hasProgram && options.bugs !== undefined) {
      throw new InputError("--bugs is for testing an assignment. Leave it out, or leave out the program.");
    }
    if (transcript !== undefined && (submission ?? command) !== undefined) {
      throw new InputError("--transcript takes the place of a program. Give one or the other.");
    }
    const inputs = [submission ?? [], transcript ?? [], assignment.files].flat();
    requireNoInputLost(listOf(options.junit), inputs);
    for (const file of listOf(options.summary)) {
      requireOutside(file, isSourceName(file) ? inputs : inputs.filter(isFile), "--summary");
    }
    caller.progress({ done: 0, total: 1 });
    const { result, sandboxed } = await (transcript === undefined
      ? checkProgram(assignment, submission, options, caller)
      : checkTranscript(assignment, transcript));
    const results = await resultsDocument(assignment, { seed, sandboxed }, [result]);
    saveJunit(listOf(options.junit), () => resultsJunit(results), caller.warn);
    for (const file of listOf(options.summary)) appendToFile(file, jobSummary(assignment.title, result));
    caller.progress({ done: 1, total: 1 });
    return results;
  });
}

function checkProgram(
  assignment: Assignment,
  submission: string | undefined,
  { command, sandbox, seed = DEFAULT_SEED }: CheckOptions,
  { warn }: Caller,
): Promise<Checked> {
  return withProgram({ submission, command, sandbox }, warn, async ({ source, sandboxed, name, hash }) => {
    const { gradeSubmission } = await import("../grading/grade-submission.js");
    const manual = await manualLinesOf(assignment);
    const grade = await gradeSubmission(assignment, source, { seed, sandboxed, replayPath: submission });
    if (grade.language === "none" && isLoneFile(submission)) grade.notes = [...(grade.notes ?? []), OTHER_KINDS];
    return { result: { id: name, name, ...withManualLines(grade, manual), hash }, sandboxed };
  });
}

async function checkTranscript(assignment: Assignment, file: string): Promise<Checked> {
  const { gradeTranscript } = await import("../grading/grade-transcript.js");
  const name = path.basename(file);
  return { result: { id: name, name, ...(await gradeTranscript(assignment, readText(file), file)) }, sandboxed: false };
}

async function checkAlone(assignment: Assignment, options: CheckOptions, caller: Caller): Promise<Examination> {
  await manualLinesOf(assignment);
  const stray = (["junit", "summary"] as const).find((option) => options[option] !== undefined);
  if (stray !== undefined) {
    throw new InputError(`--${stray} reports on a program. Name one, or use --json for the test of the assignment.`);
  }
  const mode = sandboxMode(options.sandbox, "auto");
  const { examine } = await import("../authoring/examine/examine.js");
  const examination = await examine(assignment, {
    seed: options.seed ?? DEFAULT_SEED,
    bugs: options.bugs,
    sandboxed: assignment.specification !== undefined && (await resolveSandbox(mode, caller.warn)),
    onProgress: (step) => caller.progress({ done: 0, total: 1, step }),
  });
  caller.progress({ done: 1, total: 1 });
  return examination;
}

function isLoneFile(submission: string | undefined): boolean {
  return submission !== undefined && !isWorkName(submission) && isFile(submission);
}

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}
