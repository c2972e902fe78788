import { printable } from "../files/printable.js";
import type { CheckResult, Results, SubmissionResult } from "../grading/results.js";
import { explanationOf, remarksOn } from "./feedback-text.js";

const PROVISIONAL = "These points are provisional: a person decides this check.";

/** Gradescope's results.json for one submission. */
export function gradescopeResults(results: Results, submission: SubmissionResult) {
  const { title, seed, versions, assignmentHash } = results;
  const { score, maxScore, status, checks, hash } = submission;
  const provisional = status === "needs-review" ? ["This score is provisional: a person decides some checks."] : [];
  return {
    score,
    ...asText([`${title}: ${score} / ${maxScore}`, ...provisional, ...remarksOn(submission)]),
    extra_data: { status, seed, versions, assignmentHash, submissionHash: hash },
    tests: checks.map(testOf),
  };
}

/** For files that are damaged, unsafe or past a limit. */
export function gradescopeRefusal(reason: string) {
  return { score: 0, ...asText(["Your files could not be graded.", reason, "Mend this, and submit again."]) };
}

function testOf(check: CheckResult, index: number) {
  const { id, title, status, score, maxScore } = check;
  // The replay command names paths in the autograder, which no student has.
  const explanation = explanationOf({ ...check, replay: undefined });
  const isReview = status === "review";
  return {
    number: String(index + 1),
    name: printable(`${id}: ${title}${isReview ? " (provisional)" : ""}`),
    name_format: "text",
    score,
    max_score: maxScore,
    status: status === "pass" || (isReview && score === maxScore) ? "passed" : "failed",
    ...asText(isReview ? [PROVISIONAL, ...explanation] : explanation),
    visibility: "visible",
  };
}

/** Gradescope renders output as HTML unless it is told otherwise. */
function asText(lines: readonly string[]) {
  return { output: printable(lines.join("\n")), output_format: "text" };
}
