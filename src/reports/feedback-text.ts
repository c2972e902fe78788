import { printable } from "../files/printable.js";
import type { CheckResult, SubmissionResult } from "../grading/results.js";
import { evidenceLines } from "./evidence-text.js";

const LABELS = { pass: "pass", fail: "FAIL", skipped: "skipped", review: "REVIEW" } as const;

/** A student's feedback as plain text: the verdicts, then what to mend. */
export function feedbackText(submission: SubmissionResult): string {
  const { name, score, maxScore, status, checks } = submission;
  const open = submission.reviewReason === undefined ? "the checks marked REVIEW" : "this score";
  const provisional = status === "needs-review" ? ` (provisional: a person decides ${open})` : "";
  const width = Math.max(0, ...checks.map(({ id }) => id.length));
  const rows = checks.map(
    (check) =>
      `  ${LABELS[check.status].padEnd(7)} ${check.id.padEnd(width)} ${`${check.score}/${check.maxScore}`.padStart(7)}  ${check.title}`,
  );
  const explained = checks.filter((check) => check.status === "fail" || check.status === "review" || check.override);
  const skipped = checks.filter((check) => check.status === "skipped");
  const blockers = [...new Set(skipped.map(({ blockedBy }) => blockedBy))].join(" and ");
  const sections = [
    [`${name}: ${score} / ${maxScore}${provisional}`],
    rows,
    ...explained.map((check) => [`${LABELS[check.status]} ${check.id}`, ...indent(explanationOf(check))]),
    skipped.length > 0 ? [`The skipped checks could not be tested. Mend ${blockers} first.`] : [],
    remarksOn(submission),
  ];
  const text = sections.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return printable(`${text.join("\n\n")}\n`);
}

/** Why a check ended as it did, with its evidence. */
export function explanationOf(check: CheckResult): string[] {
  const { message, causedBy, details = [], evidence, replay, override } = check;
  return [
    message,
    ...(causedBy === undefined ? [] : [`This follows from the ${causedBy} failure, and costs nothing more.`]),
    ...(override === undefined ? [] : [`Your instructor gave ${override.points} points: ${override.reason}`]),
    ...indent(details),
    ...(evidence === undefined ? [] : [`Game ${evidence.index}:`, ...evidenceLines(evidence)]),
    ...(replay === undefined ? [] : [`To see it again: ${replay}`]),
  ];
}

/** What is said of a submission beside its checks. */
export function remarksOn({ readings = {}, notes = [] }: SubmissionResult): string[] {
  const followed = Object.entries(readings).map(([rule, reading]) => `${rule}=${reading}`);
  return [...(followed.length > 0 ? [`Readings followed: ${followed.join(", ")}.`] : []), ...notes];
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
