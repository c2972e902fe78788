import type { Check } from "../referee/check.js";
import type { CheckResult, Grade } from "./results.js";
import { totalOf } from "./scoring.js";

/** `grade` with lines that wait for a person's mark. As under any review, each holds its full points until then. */
export function withManualLines(grade: Grade, lines: readonly Check[]): Grade {
  if (lines.length === 0) return grade;
  const unmarked = lines.map(
    ({ id, title, points }): CheckResult => ({
      id,
      title,
      status: "review",
      score: points,
      maxScore: points,
      message: "An instructor marks this line by hand.",
      manual: true,
    }),
  );
  const checks = [...grade.checks, ...unmarked];
  return { ...grade, ...totalOf(checks), status: "needs-review", checks };
}
