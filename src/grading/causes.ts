import type { Check } from "../referee/check.js";
import type { Fault, Ledger } from "../referee/ledger.js";

/** The failed check that kept `check` from being tested. */
export function blockerOf({ id, dependsOn = [] }: Check, ledger: Ledger): string | undefined {
  const blocking = dependsOn.filter((other) => ledger.verdictOn(other).blocks);
  const atRoot = blocking.filter((other) => ledger.verdictOn(other).faults.some(({ causedBy }) => !causedBy));
  const suspects = ["compiles", ledger.verdictOn(id).blockedBy, ...atRoot, ...blocking, "runs"];
  return suspects.find((other) => other !== undefined && ledger.hasFailed(other));
}

/** True when a fault of the check `id` follows, through any number of steps, from one that the student pays for. */
export function isExcused(fault: Fault, id: string, rubric: readonly Check[], ledger: Ledger): boolean {
  const isPaidFor = (check: string | undefined, path: readonly string[]): boolean => {
    if (check === undefined || path.includes(check)) return false;
    const counts = rubric.some((other) => other.id === check);
    const { faults } = ledger.verdictOn(check);
    // Two faults that explain each other are both charged.
    return faults.some(
      ({ causedBy = "" }) => (counts && !path.includes(causedBy)) || isPaidFor(causedBy, [...path, check]),
    );
  };
  return isPaidFor(fault.causedBy, [id]);
}

/** The share of its points that a check keeps. Faults in different parts add up, and otherwise the worst counts. */
export function shareEarned(charged: readonly Fault[]): number {
  const parts = new Map(charged.flatMap(({ part }) => (part ? [[part.name, 1 / part.of]] : [])));
  const left = [...parts.values()].reduce((share, lost) => share - lost, 1);
  return Math.max(0, Math.min(left, ...charged.map(({ part, credit }) => (part ? 1 : (credit ?? 0)))));
}
