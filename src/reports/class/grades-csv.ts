import type { ClassResults } from "../../classroom/class-results.js";
import { csvText } from "../../files/csv.js";
import { roundPoints } from "../../grading/results.js";

const BEFORE = ["id", "name", "status", "score", "max_score"];
const AFTER = ["submitted_at", "late", "late_penalty", "adjustment"];

export function gradesCsv({ submissions, rubric }: ClassResults): string {
  const checkIds = rubric.map(({ id }) => id);
  // An id that comes from a solution's words can be "score", and a heading must name one column.
  const headings = checkIds.map((id) => ([...BEFORE, ...AFTER].includes(id) ? `check_${id}` : id));
  const rows = submissions.map(
    ({ id, name, status, score, maxScore, checks, problem, override, submittedAt, late, adjustments }) => [
      id,
      name,
      status,
      // Work that could not be graded has no score yet, which a 0 would hide.
      problem !== undefined && override === undefined ? undefined : score,
      maxScore,
      ...checkIds.map((checkId) => checks.find((check) => check.id === checkId)?.score),
      submittedAt,
      late && "yes",
      late?.penalty ?? undefined,
      adjustments && roundPoints(adjustments.reduce((sum, { points }) => sum + points, 0)),
    ],
  );
  return csvText([[...BEFORE, ...headings, ...AFTER], ...rows]);
}
