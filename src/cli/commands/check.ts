import type { Examination } from "../../authoring/examine/examination.js";
import { RANGES } from "../../engine/defaults.js";
import type { Results } from "../../grading/results.js";
import { EXIT } from "../failures.js";
import { defineCommand, fileOption, jsonOption, junitOption, listOption, optionsOf, wholeOption } from "../options.js";
import { type Colour, print, printJson, warn } from "../output.js";
import { withSubmissionFlags } from "../program-flags.js";

export const checkCommand = defineCommand({
  command: "check <assignment> [submission]",
  describe: "Grade one program, or test an assignment file",
  builder: (yargs) =>
    withSubmissionFlags(yargs)
      .options({
        transcript: fileOption("transcript", "Grade text that was copied from a terminal (built-in games only)"),
        json: jsonOption,
        junit: junitOption,
        summary: listOption("Also append the feedback to this file as Markdown, for a CI job's summary"),
        bugs: wholeOption(
          "bugs",
          "When testing an assignment file: how many bugs to try in copies of the solution [default: up to 20]",
          ...RANGES.bugs,
        ),
      })
      .example("$0 check hw.yaml Guess.java", "Grade a file, a folder or a zip")
      .example('$0 check hw.yaml --command "ruby game.rb"', "Grade a program in another language")
      .example("$0 check vampire-hunt --transcript run.txt", "Grade saved output")
      .example("$0 check hw.yaml", "Test an assignment before you grade with it"),
  async handler(flags) {
    const { runCheck } = await import("../../library/check.js");
    const checked = await runCheck(flags.assignment, flags.submission, {
      ...optionsOf(flags, "command", "transcript", "seed", "rule", "sandbox", "junit", "summary", "bugs"),
      onWarning: warn,
      onProgress: ({ step }) => step && warn(step),
    });
    if (flags.json) printJson(checked);
    else await ("fit" in checked ? printExamination(checked) : printFeedback(checked));
    if (!hasPassed(checked)) process.exitCode = EXIT.failureFound;
  },
});

function hasPassed(checked: Results | Examination): boolean {
  if ("fit" in checked) return checked.fit;
  // A program that could not be played has no failed logic check, and has not passed either.
  const checks = checked.submissions.flatMap((submission) => submission.checks);
  return !checks.some(({ status, score, maxScore }) => status === "fail" || score < maxScore);
}

async function printFeedback({ submissions }: Results): Promise<void> {
  const { feedbackText } = await import("../../reports/feedback-text.js");
  for (const result of submissions) {
    for (const line of feedbackText(result).trimEnd().split("\n")) print(line, colourOf(line));
  }
}

async function printExamination(examination: Examination): Promise<void> {
  const { examinationText } = await import("../../authoring/examine/examination-text.js");
  for (const line of examinationText(examination)) {
    print(line, line.includes("NOT FIT") ? "red" : line.startsWith("WARNING") ? "yellow" : undefined);
  }
}

function colourOf(line: string): Colour | undefined {
  if (/^(?: {2})?(?:FAIL|>>)/.test(line)) return "red";
  if (/^(?: {2})?(?:REVIEW|skipped)/.test(line)) return "yellow";
  return line.startsWith("  pass") ? "green" : undefined;
}
