import { groupBy } from "../../statistics/tally.js";
import type { ClassSubmission } from "../class-results.js";
import { LATE, TOTAL } from "./overrides.js";

/** Something that a person has still to decide. */
interface Question {
  /** As an overrides row names it. */
  check: string;
  doubt: string;
  /** What to put under `points`. */
  hint: string;
}

export function openQuestions({
  override,
  problem,
  reviewReason,
  checks,
  late,
  maxScore,
}: ClassSubmission): Question[] {
  if (override !== undefined) return [];
  if (problem !== undefined)
    return [{ check: TOTAL, doubt: `Not graded: ${problem}`, hint: `Give a score out of ${maxScore}.` }];
  const questions = checks
    .filter(({ status }) => status === "review")
    .map(({ id, message, maxScore }) => ({ check: id, doubt: message, hint: `Give 0 to ${maxScore} points.` }));
  // Whoever has decided one of this student's verdicts has looked at the work.
  if (
    reviewReason !== undefined &&
    !checks.some((check) => check.override && !check.override.forClass && !check.manual)
  )
    questions.unshift({ check: TOTAL, doubt: reviewReason, hint: `Give a score out of ${maxScore}.` });
  if (late?.penalty !== null) return questions;
  const doubt = late.unreadDate
    ? `The date in "${late.unreadDate}" was not understood, and may be late.`
    : "Marked late, with no time.";
  return [...questions, { check: LATE, doubt, hint: "Give the points to take away." }];
}

/** The open questions for reading: one doubt often holds up many of a student's checks. */
export function reviewQueue(submissions: readonly ClassSubmission[]) {
  return submissions.flatMap((submission) =>
    [...groupBy(openQuestions(submission), ({ doubt }) => doubt)].map(([doubt, questions]) => ({
      submission,
      doubt,
      checks: questions.map(({ check }) => check),
    })),
  );
}
