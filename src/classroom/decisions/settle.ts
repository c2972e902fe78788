import { InputError } from "../../engine/errors.js";
import { type CheckResult, roundPoints } from "../../grading/results.js";
import { groupBy } from "../../statistics/tally.js";
import type { ClassSubmission, Decision } from "../class-results.js";
import { withBestWork } from "../people/best-work.js";
import { ADJUST, LATE, type Override, TOTAL } from "./overrides.js";
import { openQuestions } from "./questions.js";

/** Applies people's decisions and the late penalty. Doing it again with the same rows changes nothing. */
export function settleAll(
  submissions: ClassSubmission[],
  overrides: Override[],
  warn: (text: string) => void,
): ClassSubmission[] {
  const byStudent = groupBy(overrides, ({ student }) => student);
  return submissions.map((listed) => {
    const rows = (listed.team ?? [listed.id])
      .flatMap((id) => byStudent.get(id) ?? [])
      // A check and a late penalty belong to the team's work. The other rows are about one person.
      .filter(({ student, check }) => student === listed.id || (check !== TOTAL && check !== ADJUST));
    const lateRow = rows.find(({ check }) => check === LATE);
    const submission = withBestWork(listed, lateRow?.points);
    if (submission.onTime && lateRow?.student === submission.id && lateRow.points > 0) {
      warn(`${lateRow.place} is not used: the work that counts was on time. Use "${ADJUST}" to take points anyway.`);
    }
    const known = [...submission.checks.map(({ id }) => id), TOTAL, ADJUST, LATE];
    for (const { check, place, student } of rows) {
      if (student !== submission.id || known.includes(check)) continue;
      warn(`${place} is not used: ${student} has no result for "${check}". Use "${TOTAL}" to give a whole score.`);
    }
    const settled = settle(submission, rows);
    const { score, maxScore } = settled;
    const places = rows.filter(({ check }) => check === TOTAL || check === ADJUST).map(({ place }) => place);
    if (places.length > 0 && maxScore > 0 && score > maxScore) {
      warn(
        `${places.join("; ")}: ${submission.id} now has ${score}, above the maximum of ${maxScore}. Check the points.`,
      );
    }
    return settled;
  });
}

function settle(submission: ClassSubmission, rows: Override[]): ClassSubmission {
  const decisionOn = (check: string): Decision | undefined => {
    const matching = rows.filter((row) => row.check === check);
    requireAgreement(matching);
    return matching[0] && { points: matching[0].points, reason: matching[0].reason };
  };
  const checks = submission.checks.map((check) => decide(check, decisionOn(check.id)));
  const lateRow = decisionOn(LATE);
  const isCharged = lateRow !== undefined && !submission.onTime;
  const late = isCharged ? { ...submission.late, penalty: lateRow.points, reason: lateRow.reason } : submission.late;
  const override = decisionOn(TOTAL) ?? submission.override;
  const adjustments = distinct([...(submission.adjustments ?? []), ...rows.filter(({ check }) => check === ADJUST)]);
  const earned = checks.reduce((sum, { score }) => sum + score, 0);
  const base = override?.points ?? Math.max(0, earned - (late?.penalty ?? 0));
  const score = roundPoints(
    Math.max(
      0,
      adjustments.reduce((sum, { points }) => sum + points, base),
    ),
  );
  const settled = {
    ...submission,
    score,
    checks,
    late,
    override,
    adjustments: adjustments.length > 0 ? adjustments : undefined,
  };
  if (submission.status === "missing" && override === undefined) return settled;
  return { ...settled, status: openQuestions(settled).length > 0 ? "needs-review" : "graded" };
}

function decide(check: CheckResult, override: Decision | undefined): CheckResult {
  if (override === undefined) return check;
  return { ...check, status: override.points >= check.maxScore ? "pass" : "fail", score: override.points, override };
}

/** The same row in two files counts once. */
function distinct(decisions: Decision[]): Decision[] {
  return [...new Map(decisions.map(({ points, reason }) => [`${points} ${reason}`, { points, reason }])).values()];
}

function requireAgreement(rows: readonly Override[]): void {
  const [first, ...rest] = rows;
  const other = rest.find(({ points }) => points !== first?.points);
  if (first === undefined || other === undefined) return;
  throw new InputError(
    `${other.place} gives "${other.check}" ${other.points} points, but ${first.place} gives it ${first.points}. Keep one.`,
  );
}
