import type { Check } from "../referee/check.js";
import type { Fault, Ledger } from "../referee/ledger.js";
import { type Place, transcriptTo } from "../referee/session.js";
import { groupBy } from "../statistics/tally.js";
import { blockerOf, isExcused, shareEarned } from "./causes.js";
import { type CheckResult, type Evidence, type Grade, roundPoints } from "./results.js";

const EVIDENCE = { linesBefore: 40, linesAfter: 8, lineLength: 200 };
const MAX_DETAILS = 80;

interface Scoring {
  ledger: Ledger;
  /** Why the program could not be played as this game, if it could not. */
  unplayable: string | undefined;
  /** What to show beside a doubt that names no place of its own. */
  anyGame?: Place | undefined;
  replayCommand(index: number): string | undefined;
}

export function scoreChecks(rubric: readonly Check[], scoring: Scoring): CheckResult[] {
  return rubric.map((check) => {
    const { id, title, points } = check;
    const { status, score, ...rest } = decide(check, rubric, scoring);
    return { id, title, status, score, maxScore: points, ...rest };
  });
}

export function totalOf(checks: CheckResult[]): Pick<Grade, "status" | "score" | "maxScore"> {
  const sum = (field: "score" | "maxScore"): number =>
    roundPoints(checks.reduce((total, check) => total + check[field], 0));
  const status = checks.some((check) => check.status === "review") ? "needs-review" : "graded";
  return { status, score: sum("score"), maxScore: sum("maxScore") };
}

type Decision = Omit<CheckResult, "id" | "title" | "maxScore">;

function decide(check: Check, rubric: readonly Check[], scoring: Scoring): Decision {
  const { ledger, unplayable } = scoring;
  const { id, points } = check;
  const { faults, passed, doubt, doubtAt, blockedBy, blockedCredit = 0 } = ledger.verdictOn(id);
  if (faults.length > 0) return failure(check, faults, rubric, scoring);
  if (doubt === undefined && passed !== undefined) return { status: "pass", score: points, message: passed };
  const blocker = doubt === undefined ? blockerOf(check, ledger) : undefined;
  if (blocker !== undefined) {
    const part = earned(points, blocker === blockedBy ? blockedCredit : 0);
    return { status: "skipped", ...part, message: `Not tested: mend ${blocker} first.`, blockedBy: blocker };
  }
  const message = unplayable ?? doubt ?? "Nothing that the program printed could be read as what this check needs.";
  const at = doubtAt ?? (check.javaOnly ? undefined : scoring.anyGame);
  return {
    status: "review",
    score: unplayable === undefined ? points : 0,
    message,
    ...shownAt(at, undefined, scoring),
  };
}

function failure({ id, points }: Check, all: readonly Fault[], rubric: readonly Check[], scoring: Scoring): Decision {
  const charged = all.filter((fault) => !isExcused(fault, id, rubric, scoring.ledger));
  const [fault, ...others] = [...new Set([...charged, ...all])] as [Fault, ...Fault[]];
  const told = [...groupBy([fault, ...others], ({ message }) => message).values()].map(([first]) => first);
  const details = [...(fault.details ?? []), ...told.slice(1).map(alsoLine)].slice(0, MAX_DETAILS);
  const kinds = [...new Set(charged.map(({ kind }) => kind))];
  return {
    status: "fail",
    ...earned(points, shareEarned(charged)),
    message: fault.message,
    fault: fault.kind,
    ...(others.length > 0 && { otherFaults: kinds.slice(1) }),
    ...(details.length > 0 && { details }),
    ...shownAt(fault.at, fault.beside, scoring),
    ...(charged.length === 0 && { causedBy: fault.causedBy }),
  };
}

function alsoLine({ message, at }: Fault): string {
  return `Also: ${message}${at ? ` (Game ${at.exchange.session.index})` : ""}`;
}

/** A part is rounded down, so its share is kept beside it: a saved grade is given other points by that. */
export function earned(points: number, share: number): Pick<CheckResult, "score" | "share"> {
  if (share === 0 || share === 1) return { score: points * share };
  return { score: Math.floor(points * share * 10 + 1e-9) / 10, share };
}

function shownAt(
  at: Place | undefined,
  beside: Place | undefined,
  scoring: Scoring,
): Pick<Decision, "evidence" | "replay"> {
  const replay = at && scoring.replayCommand(at.exchange.session.index);
  return { ...(at && { evidence: evidenceOf(at, beside) }), ...(replay && { replay }) };
}

function evidenceOf(at: Place, beside: Place | undefined): Evidence {
  return { index: at.exchange.session.index, ...excerptAt(at), ...(beside && { expected: excerptAt(beside) }) };
}

function excerptAt(place: Place): Pick<Evidence, "lines" | "marked"> {
  const { lines, marked: found } = transcriptTo(place);
  const opening = transcriptTo({ ...place, line: place.exchange.output.split("\n", 1)[0] }).marked;
  // The start of a flood shows what went wrong, and its end does not.
  const marked = place.exchange.state === "flooded" ? Math.min(found, opening + EVIDENCE.linesAfter) : found;
  const start = Math.max(0, marked - EVIDENCE.linesBefore);
  const shown = lines.slice(start, marked + 1 + EVIDENCE.linesAfter).map((line) => line.slice(0, EVIDENCE.lineLength));
  if (start > 0) shown[0] = `(${start + 1} earlier lines)`;
  return { lines: shown, marked: marked - start };
}
