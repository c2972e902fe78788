import { type CheckResult, roundPoints } from "../../grading/results.js";
import type { ClassSubmission, Decision, LineComment } from "../class-results.js";
import { ADJUST, TOTAL } from "../decisions/overrides.js";
import { label } from "../people/students.js";
import type { Entry, EntryOf } from "./record-schema.js";
import type { Regraded } from "./regradings.js";
import { reweigh } from "./reweigh.js";
import type { Standing } from "./standing.js";

const AWAITS_REGRADING =
  'It must be graded again, after a mend or a rejected pairing. Run "playgrade regrade" or "playgrade review".';

/**
 * The one place where the record changes a result. The narrower decision counts: one about the student before one about
 * the class. Scores are added up afterwards, with the overrides file, which counts before both.
 */
export function applyRecord(regraded: Regraded, standing: Standing, warn: (text: string) => void): ClassSubmission {
  const { submission, mend, awaited } = regraded;
  const { current, ofOtherFiles } = standing.about(submission);
  if (ofOtherFiles.length > 0 && !current.some(({ at }) => at > (ofOtherFiles.at(-1)?.at ?? ""))) {
    warn(
      `${label(submission)} has handed in other files, so the review app's decisions about the old ones are not used.`,
    );
  }
  const lines = standing.linesAbout(submission);
  const latest = (name: string) => lines.findLast(({ check }) => check === name);

  const checks = reweigh(submission.checks, standing).map((check, at): CheckResult => {
    const line = latest(check.id);
    if (line === undefined) return check;
    const { status } = submission.checks[at] as CheckResult;
    if (line.verdict !== undefined && line.verdict !== status) {
      if (!awaited)
        warn(`${label(submission)} has a new verdict on "${check.id}", so the decision about the old one is not used.`);
      return check;
    }
    const score = roundPoints((line.points * check.maxScore) / (line.outOf ?? check.maxScore));
    const override = { points: score, reason: line.reason };
    return { ...check, status: score >= check.maxScore ? "pass" : "fail", score, override };
  });
  const total = latest(TOTAL);
  const comments = commentsIn(current, standing);
  const adjustments = [
    ...(submission.adjustments ?? []),
    ...(mend ? deduction(mend.deduction, `Your program was mended. ${mend.reason}`) : []),
    // A comment costs its points once, however many lines have it.
    ...[...new Set(comments.map(({ comment }) => comment))].flatMap((one) => deduction(one.deduction, one.text)),
    ...lines.filter(({ check }) => check === ADJUST).map(({ points, reason }) => ({ points, reason })),
  ];
  const notes = [...(submission.notes ?? []), ...pairingNotes(regraded, standing)];
  return {
    ...submission,
    checks,
    ...(notes.length > 0 && { notes }),
    ...(total && { override: { points: total.points, reason: total.reason } }),
    ...(adjustments.length > 0 && { adjustments }),
    ...(comments.length > 0 && { comments: comments.map(lineComment) }),
    ...(mend && { mend: { reason: mend.reason, deduction: mend.deduction, diff: mend.diff } }),
    ...(awaited && { problem: AWAITS_REGRADING }),
  };
}

export interface PlacedComment {
  placement: EntryOf<"placement">;
  comment: EntryOf<"comment">;
}

/** In the order of the source. */
export function commentsIn(entries: readonly Entry[], standing: Standing): PlacedComment[] {
  return entries
    .flatMap((placement) => {
      const comment = placement.kind === "placement" ? standing.comments.get(placement.comment) : undefined;
      return placement.kind === "placement" && comment ? { placement, comment } : [];
    })
    .sort(({ placement: a }, { placement: b }) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}

function lineComment({ placement: { file, line, code }, comment: { text, deduction } }: PlacedComment): LineComment {
  return { file, line, code, text, deduction };
}

function deduction(points: number, reason: string): Decision[] {
  return points > 0 ? [{ points: -points, reason }] : [];
}

function pairingNotes({ pairings }: Regraded, standing: Standing): string[] {
  return pairings.flatMap((pairing) => {
    const ruling = standing.onPairing(pairing);
    if (ruling === undefined) return [];
    const verb = ruling.verdict === "approved" ? "accepted" : "did not accept";
    return `An instructor ${verb} "${pairing.said}" as meaning "${pairing.means}"${ruling.reason ? ` (${ruling.reason})` : ""}`;
  });
}
