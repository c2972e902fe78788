import { type CheckResult, roundPoints } from "../../grading/results.js";
import type { EntryOf } from "./record-schema.js";
import type { Standing } from "./standing.js";

const UNTESTED = "This could not be tested because of another fault, which has been waived.";

/** One student's checks, after the faults that were waived or reweighed for the class. */
export function reweigh(checks: readonly CheckResult[], standing: Standing): CheckResult[] {
  const weighed = checks.map((check): CheckResult => {
    const ruling = rulingOn(check, standing);
    if (ruling === undefined) return check;
    const score = roundPoints((check.maxScore * ruling.points) / ruling.outOf);
    const status = score >= check.maxScore ? "pass" : "fail";
    return { ...check, status, score, override: { points: score, reason: ruling.reason, forClass: true } };
  });
  const waived = weighed.filter(({ status, override }) => status === "pass" && override?.forClass).map(({ id }) => id);
  // Otherwise a student would go on paying for the waived fault, in the lines that it kept from being tested.
  return weighed.map((check) =>
    check.status === "skipped" && waived.includes(check.blockedBy ?? "")
      ? { ...check, status: "review", score: check.maxScore, message: UNTESTED }
      : check,
  );
}

/** The kinds of fault for which `check` loses points. */
export function chargedFaults({ fault, otherFaults = [], causedBy }: CheckResult): string[] {
  return fault === undefined || causedBy !== undefined ? [] : [fault, ...otherFaults];
}

/** The harshest ruling, once every one of the check's faults has one. */
function rulingOn(check: CheckResult, standing: Standing): EntryOf<"fault"> | undefined {
  // Results from before `otherFaults` existed tell of further faults only in prose.
  const hasUnnamed = check.otherFaults === undefined && check.details?.some((line) => line.startsWith("Also: "));
  if (check.status !== "fail" || hasUnnamed) return undefined;
  const faults = chargedFaults(check);
  const rulings = faults.flatMap((fault) => standing.onFault(check.id, fault) ?? []);
  if (rulings.length < faults.length) return undefined;
  return rulings.sort((a, b) => a.points / a.outOf - b.points / b.outOf)[0];
}
