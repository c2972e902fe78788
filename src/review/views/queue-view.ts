import { createHash } from "node:crypto";
import type { ClassSubmission, RubricLine } from "../../classroom/class-results.js";
import { LATE } from "../../classroom/decisions/overrides.js";
import { reviewQueue } from "../../classroom/decisions/questions.js";
import { chargedFaults } from "../../classroom/record/reweigh.js";
import { faultKey, pairingKey } from "../../classroom/record/standing.js";
import { type CheckResult, roundPoints } from "../../grading/results.js";
import { classPairings } from "../../reports/class/pairings.js";
import { groupBy } from "../../statistics/tally.js";
import type { ClassState } from "../desk/class-state.js";
import type { FaultGroup, PairingGroup, QuestionGroup } from "./types.js";

/** Open questions by cause: the same lines, held up by the same doubt, whatever it quotes of each program. */
export function questionGroups({ results, regraded }: ClassState): QuestionGroup[] {
  const manual = new Set(results.rubric.flatMap(({ id, manual }) => (manual ? id : [])));
  const settled = results.submissions.filter(({ id }) => !regraded.get(id)?.awaited);
  const questions = reviewQueue(settled).flatMap(({ submission, doubt, checks }) => {
    const lines = checks.filter((id) => !manual.has(id)).map((id) => lineOf(submission, id));
    const cause = doubt.replace(/"[^"]*"/g, '""').replace(/\d+/g, "0");
    return lines.length === 0 ? [] : { key: keyOf([cause, lines]), lines, id: submission.id, message: doubt };
  });
  return [...groupBy(questions, ({ key }) => key)]
    .map(([key, all]) => ({ key, lines: all[0].lines, members: all.map(({ id, message }) => ({ id, message })) }))
    .sort((a, b) => b.members.length - a.members.length);
}

/** Every fault that the grader charged, with those that have since been waived. The costliest is first. */
export function faultGroups({ byId, regraded, standing }: ClassState): FaultGroup[] {
  const charged = [...regraded.values()].flatMap(({ submission: { id, checks } }) =>
    checks.flatMap((check) => chargedFaults(check).map((fault) => ({ id, check, fault, cost: costOf(check, checks) }))),
  );
  const costs = (all: typeof charged): number => all.reduce((sum, { cost }) => sum + cost, 0);
  return [...groupBy(charged, ({ check, fault }) => faultKey(check.id, fault))]
    .sort(([, a], [, b]) => costs(b) - costs(a))
    .map(([key, all]): FaultGroup => {
      const { check, fault } = all[0];
      const ruling = standing.onFault(check.id, fault);
      const members = all.map(({ id, check: own }) => {
        const now = byId.get(id)?.checks.find((one) => one.id === own.id) ?? own;
        const isUnmoved = now.override ? !now.override.forClass : ruling !== undefined || chargedFaults(own).length > 1;
        const message = own.fault === fault ? own.message : `It also has this fault. The one shown is: ${own.message}`;
        return { id, message, score: now.score, isUnmoved };
      });
      return {
        key: keyOf(key),
        line: { id: check.id, title: check.title, points: check.maxScore },
        fault,
        members,
        ruling: ruling && {
          id: ruling.id,
          reason: ruling.reason,
          points: roundPoints((ruling.points * check.maxScore) / ruling.outOf),
        },
      };
    });
}

/** With the lines that it kept from being tested. */
function costOf(check: CheckResult, all: readonly CheckResult[]): number {
  const lost = all.filter((one) => one === check || one.blockedBy === check.id);
  return lost.reduce((sum, { maxScore, score }) => sum + maxScore - score, 0);
}

export function pairingGroups({ regraded, standing }: ClassState): PairingGroup[] {
  const everyone = [...regraded.values()].map(({ submission, pairings }) => ({ ...submission, pairings }));
  return classPairings(everyone).flatMap(({ means, wordings }) =>
    wordings.map(({ said, students, isRare, alsoMeans }) => {
      const ruling = standing.onPairing({ said, means });
      return {
        key: keyOf(pairingKey({ said, means })),
        said,
        means,
        students: students.map(({ id }) => id),
        isRare,
        alsoMeans,
        ruling: ruling && { id: ruling.id, reason: ruling.reason, verdict: ruling.verdict },
      };
    }),
  );
}

function lineOf({ checks, maxScore }: ClassSubmission, id: string): RubricLine {
  const check = checks.find((one) => one.id === id);
  if (check !== undefined) return { id, title: check.title, points: check.maxScore };
  return { id, title: id === LATE ? "The late penalty" : "The whole score", points: maxScore };
}

function keyOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}
