import { printable } from "../files/printable.js";
import type { SubmissionResult } from "../grading/results.js";
import { explanationOf, remarksOn } from "./feedback-text.js";

const VERDICTS = { pass: "✅ pass", fail: "❌ fail", skipped: "⏭️ skipped", review: "❔ review" } as const;

/** Markdown for a CI job's summary. All that a student can have written goes in fenced blocks. */
export function jobSummary(title: string, submission: SubmissionResult): string {
  const { score, maxScore, status, checks } = submission;
  const rows = checks.map(
    (check) =>
      `| ${VERDICTS[check.status]} | ${inline(check.id)} | ${check.score}/${check.maxScore} | ${inline(check.title)} |`,
  );
  const remarks = remarksOn(submission);
  const open = submission.reviewReason === undefined ? "the checks marked review" : "it";
  const blocks = [
    `## ${inline(title)}: ${score} / ${maxScore}`,
    ...(status === "needs-review" ? [`This score is provisional: a person decides ${open}.`] : []),
    ["| Verdict | Check | Points | What passes it |", "| --- | --- | --: | --- |", ...rows].join("\n"),
    ...checks
      .filter((check) => check.status === "fail" || check.status === "review")
      .flatMap((check) => [`### ${VERDICTS[check.status]}: ${inline(check.id)}`, fenced(explanationOf(check))]),
    ...(remarks.length > 0 ? ["### Notes", fenced(remarks)] : []),
  ];
  // The file may already end in the middle of another step's paragraph.
  return `\n${blocks.join("\n\n")}\n`;
}

function inline(text: string): string {
  return printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");
}

function fenced(lines: readonly string[]): string {
  const text = printable(lines.join("\n"));
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}
