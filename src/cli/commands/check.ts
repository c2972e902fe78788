import { statSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment.js";
import { InputError } from "../../engine/errors.js";
import type { SubmissionResult } from "../../grading/results.js";
import { EXIT } from "../failures.js";
import { DEFAULT_SEED, defineCommand, jsonOption, junitOption, textOption, wholeOption } from "../options.js";
import { type Colour, print, printJson } from "../output.js";
import { withProgram, withSubmissionFlags } from "../program-flags.js";

const OTHER_KINDS =
  'For a program in another language, use --command, such as --command "ruby game.rb". For saved output, use --transcript.';

export const checkCommand = defineCommand({
  command: "check <assignment> [submission]",
  describe: "Grade one program by playing it, or with none, test the assignment",
  builder: (yargs) =>
    withSubmissionFlags(yargs)
      .options({
        transcript: textOption("Referee saved or pasted terminal text instead"),
        json: jsonOption,
        junit: junitOption,
        summary: textOption("Also append the feedback to this file as Markdown, for a CI job's summary"),
        bugs: wholeOption("bugs", "With no submission: how many bugs to plant [default: up to 20]", 0),
      })
      .example("$0 check vampire-hunt Vampire.java", "Grade a file, a folder or a zip")
      .example('$0 check hw3.yaml --command "ruby game.rb"', "Grade a program in any language")
      .example("$0 check vampire-hunt --transcript run.txt", "Referee saved output")
      .example("$0 check hw2.yaml", "Test an assignment before you grade with it"),
  async handler(flags) {
    const { isAssignmentFile, loadAssignment } = await import("../../assignment/assignment.js");
    const assignment = await loadAssignment({ source: flags.assignment, rules: flags.rule });
    const hasProgram = (flags.submission ?? flags.command ?? flags.transcript) !== undefined;
    const { isPackage } = await import("../../assignment/package-file.js");
    // A game's name or a package is what a student has, who has more likely forgotten the program.
    if (!hasProgram && isAssignmentFile(flags.assignment) && !isPackage(flags.assignment)) {
      return (await import("../examining.js")).examineAssignment(assignment, flags);
    }
    if (hasProgram && flags.bugs !== undefined) {
      throw new InputError("--bugs is for testing an assignment. Leave it out, or leave out the program.");
    }
    const seed = flags.seed ?? DEFAULT_SEED;
    if (flags.transcript !== undefined && (flags.submission ?? flags.command) !== undefined) {
      throw new InputError("--transcript takes the place of a program. Give one or the other.");
    }
    const { result, sandboxed } =
      flags.transcript === undefined
        ? await withProgram(flags, async ({ source, sandboxed, name, hash }) => {
            const { gradeSubmission } = await import("../../grading/grade-submission.js");
            const grade = await gradeSubmission(assignment, source, { seed, sandboxed, replayPath: flags.submission });
            if (grade.language === "none" && isLoneFile(flags.submission)) {
              grade.notes = [...(grade.notes ?? []), OTHER_KINDS];
            }
            return { result: { id: name, name, ...grade, hash }, sandboxed };
          })
        : { result: await checkTranscript(assignment, flags.transcript), sandboxed: false };

    if (flags.json || flags.junit !== undefined) {
      const { resultsDocument } = await import("../../grading/results-document.js");
      const results = await resultsDocument(assignment, { seed, sandboxed }, [result]);
      if (flags.json) printJson(results);
      if (flags.junit !== undefined) {
        const [{ saveFile }, { resultsJunit }] = await Promise.all([
          import("../../files/atomic.js"),
          import("../../reports/junit.js"),
        ]);
        saveFile(flags.junit, resultsJunit(results));
      }
    }
    if (!flags.json) {
      const { feedbackText } = await import("../../reports/feedback-text.js");
      for (const line of feedbackText(result).trimEnd().split("\n")) print(line, colourOf(line));
    }
    if (flags.summary !== undefined) {
      const { appendToFile } = await import("../../files/atomic.js");
      const { jobSummary } = await import("../../reports/job-summary.js");
      appendToFile(flags.summary, jobSummary(assignment.title, result));
    }
    // A program that could not be played has no failed logic check, and has not passed either.
    const lost = result.checks.some(({ status, score, maxScore }) => status === "fail" || score < maxScore);
    if (lost) process.exitCode = EXIT.failureFound;
  },
});

async function checkTranscript(assignment: Assignment, file: string): Promise<SubmissionResult> {
  const [{ readText }, { gradeTranscript }] = await Promise.all([
    import("../../files/text.js"),
    import("../../grading/grade-transcript.js"),
  ]);
  const name = path.basename(file);
  return { id: name, name, ...(await gradeTranscript(assignment, readText(file), file)) };
}

function isLoneFile(submission: string | undefined): boolean {
  return submission !== undefined && !/\.zip$/i.test(submission) && statSync(submission).isFile();
}

function colourOf(line: string): Colour | undefined {
  if (/^(?: {2})?(?:FAIL|>>)/.test(line)) return "red";
  if (/^(?: {2})?(?:REVIEW|skipped)/.test(line)) return "yellow";
  return line.startsWith("  pass") ? "green" : undefined;
}
