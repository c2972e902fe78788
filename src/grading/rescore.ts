import type { Check } from "../referee/check.js";
import type { CheckResult, Grade } from "./results.js";
import { earned, totalOf } from "./scoring.js";

/**
 * The grade that playing again would give under `rubric`, where that can be known: a check's score is its points times a
 * share that does not depend on points. `played` is the rubric that `grade` was made with.
 */
export function rescore(grade: Grade, played: readonly Points[], rubric: readonly Points[]): Grade | undefined {
  const before = new Map(played.map(({ id, points }) => [id, points]));
  const now = new Map(rubric.map(({ id, points }) => [id, points]));
  if (rubric.some(({ id }) => !before.has(id))) return undefined;
  if (played.every(({ id, points }) => now.get(id) === points)) return grade;
  const kept = grade.checks.filter(({ id }) => now.has(id));
  const dropped = played.filter(({ id }) => !now.has(id)).map(({ id }) => grade.checks.find((one) => one.id === id));
  if (!canDrop(dropped, kept, grade) || isChosenByScore(grade)) return undefined;
  const checks = kept.flatMap((check) => withPoints(check, now.get(check.id) as number) ?? []);
  if (checks.length < kept.length) return undefined;
  return { ...grade, ...totalOf(checks), ...(grade.reviewReason !== undefined && { status: grade.status }), checks };
}

type Points = Pick<Check, "id" | "points">;

/** A failed check may be what excuses another, which is charged once the first is turned off. */
function canDrop(dropped: readonly (CheckResult | undefined)[], kept: readonly CheckResult[], grade: Grade): boolean {
  const standsAlone = kept.every(({ status }) => status === "pass") && grade.reviewReason === undefined;
  return dropped.every((check) => check?.status === "pass" || (check?.status === "fail" && standsAlone));
}

/** Of several accepted solutions, a faulty program is held to the one by which it scores best. */
function isChosenByScore({ readings, checks }: Grade): boolean {
  const isFaulty = checks.some(({ id, status }) => status !== "pass" && id !== "wording");
  const wasPlayed = checks.every(({ id, status }) => id !== "compiles" || status === "pass");
  return readings?.solution !== undefined && isFaulty && wasPlayed;
}

function withPoints(check: CheckResult, points: number): CheckResult | undefined {
  const { score, maxScore, share = score === 0 ? 0 : score === maxScore ? 1 : undefined } = check;
  return share === undefined ? undefined : { ...check, ...earned(points, share), maxScore: points };
}
