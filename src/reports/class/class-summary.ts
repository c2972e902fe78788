import type { ClassResults, ClassSubmission } from "../../classroom/class-results.js";
import { reviewQueue } from "../../classroom/decisions/questions.js";
import { label } from "../../classroom/people/students.js";
import { outPaths } from "../../classroom/run/out-folder.js";
import { counted } from "../../engine/words.js";
import { shellWord } from "../../files/printable.js";
import { headcount, medianPercent, percents } from "./class-figures.js";
import { classPairings, wordingCount } from "./pairings.js";
import { PAIRINGS_HEADING } from "./pairings-section.js";

const MAX_QUESTIONS_SHOWN = 20;
const MAX_CHECKS_NAMED = 3;

/** What the terminal shows after a run. `before` is what the results folder held. */
export function classSummary(
  { title, submissions }: ClassResults,
  before: readonly ClassSubmission[],
  out: string,
): string[] {
  const { report } = outPaths(out);
  const median = percents(submissions).length > 0 ? ` Median ${medianPercent(submissions)}%.` : "";
  const queue = reviewQueue(submissions);
  const manual = [...new Set(submissions.flatMap(({ checks }) => checks.flatMap((one) => (one.manual ? one.id : []))))];
  const doubts = queue.filter(({ checks }) => !manual.some((id) => checks.includes(id)));
  const doubted = new Set(doubts.map(({ submission }) => submission.id));
  const questions = doubts.map(({ submission, checks, doubt }) => {
    return `${label(submission)}, ${checks.length > MAX_CHECKS_NAMED ? `${checks.length} checks` : checks.join(", ")}: ${doubt}`;
  });
  const unmarked = manual.flatMap((id) => {
    const { length } = queue.filter(({ checks }) => checks.includes(id));
    return length === 0 ? [] : `${counted(length, "student")}, ${id}: to be marked by hand.`;
  });
  const more = questions.length > MAX_QUESTIONS_SHOWN ? [`and ${questions.length - MAX_QUESTIONS_SHOWN} more`] : [];
  const withoutProgram = submissions.filter(
    ({ id, language, override }) => !doubted.has(id) && language === "none" && override === undefined,
  );
  return [
    `${title}, ${headcount(submissions)}.${median}`,
    ...section("Changed since the last run:", changes(before, submissions)),
    ...section(
      "No program was found in what these students handed in:",
      withoutProgram.map((submission) => `${label(submission)}: ${standing(submission)}`),
    ),
    ...section("Questions for you to review:", [...questions.slice(0, MAX_QUESTIONS_SHOWN), ...more, ...unmarked]),
    ...(queue.length > 0 ? howToAnswer(out) : []),
    "",
    ...ownWords(submissions),
    `Report: ${report}`,
  ];
}

function howToAnswer(out: string): string[] {
  return [
    `Answer them in your browser: playgrade review ${shellWord(out)}`,
    `Or fill in ${outPaths(out).overrides}, and run this command again.`,
  ];
}

function ownWords(submissions: readonly ClassSubmission[]): string[] {
  const count = wordingCount(classPairings(submissions));
  if (count === 0) return [];
  return [
    `Look over ${counted(count, "line")} that students worded their own way, under "${PAIRINGS_HEADING}" in the report.`,
  ];
}

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line.replaceAll("\n", " ")}`)];
}

function changes(before: readonly ClassSubmission[], after: readonly ClassSubmission[]): string[] {
  if (before.length === 0) return [];
  const earlier = new Map(before.map((submission) => [submission.id, submission]));
  const lines = after.flatMap((now) => {
    const was = earlier.get(now.id);
    earlier.delete(now.id);
    const isRescaled = was !== undefined && was.maxScore !== now.maxScore;
    const [from, to] = [standing(was, isRescaled), standing(now, isRescaled)];
    const decided = now.override !== undefined || now.checks.some(({ override }) => override !== undefined);
    if (decided && was !== undefined && was.hash !== now.hash) {
      return `${label(now)}: ${from} → ${to}. Their files have changed, so check that the points you gave still hold.`;
    }
    return standing(was) === standing(now) ? [] : `${label(now)}: ${from} → ${to}`;
  });
  return [
    ...lines,
    ...[...earlier.values()].map((gone) => `${label(gone)}: ${standing(gone)} → ${standing(undefined)}`),
  ];
}

function standing(submission: ClassSubmission | undefined, withTotal = false): string {
  if (submission === undefined) return "not listed";
  const { status, maxScore, problem } = submission;
  const score = withTotal ? `${submission.score}/${maxScore}` : String(submission.score);
  if (status === "needs-review") return problem === undefined ? `${score} (provisional)` : "not graded";
  return status === "missing" ? "missing" : score;
}
