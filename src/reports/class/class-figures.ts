import type { ClassSubmission } from "../../classroom/class-results.js";
import { counted } from "../../engine/words.js";

/** "30 students: 27 graded, 2 to review, 1 missing". */
export function headcount(submissions: readonly ClassSubmission[]): string {
  const count = (wanted: ClassSubmission["status"]): number =>
    submissions.filter(({ status }) => status === wanted).length;
  return `${counted(submissions.length, "student")}: ${count("graded")} graded, ${count("needs-review")} to review, ${count("missing")} missing`;
}

/** The scores of those who have one, lowest first. */
export function percents(submissions: readonly ClassSubmission[]): number[] {
  return submissions
    .filter(
      ({ status, problem, override }) => status !== "missing" && (problem === undefined || override !== undefined),
    )
    .map(({ score, maxScore }) => Math.round((1e6 * score) / (maxScore || 1)) / 1e4)
    .sort((a, b) => a - b);
}

export function medianPercent(submissions: readonly ClassSubmission[]): number {
  const sorted = percents(submissions);
  const middle = (sorted.length - 1) / 2;
  return Math.round(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}
