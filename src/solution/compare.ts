import { STRAY_READ } from "../referee/converse/stray-reads.js";
import { FALSE_FAILURE_BUDGET, type Proceedings } from "../referee/proceedings.js";
import type { Program } from "../referee/program.js";
import { isBroken, type Session } from "../referee/session.js";
import { judgeLuck, withShownLuck } from "./dice/judge-luck.js";
import type { Played } from "./follow.js";
import { type Attempt, attemptOf } from "./judge/attempt.js";
import { withFirstStrays } from "./judge/first-strays.js";
import type { Judged } from "./judge/judge.js";
import { chargeRejections, type OwnWords } from "./judge/rejections.js";
import { forgiveRounding } from "./judge/rounding.js";
import { pairingsOf, reportFindings } from "./judge/verdicts.js";
import { judgeWording } from "./judge/wording.js";
import { learnManner } from "./learn-manner.js";
import type { RecordedGame } from "./recording.js";
import { OWN_CHECKS } from "./rubric-lines.js";
import type { Standard } from "./standard.js";
import { Table } from "./table.js";

export interface Comparison {
  notes: string[];
  pairings: OwnWords[];
  /** Plays a further game of the solution's with the program, with the same luck as far as that can be given. */
  playLike(game: RecordedGame): Promise<Session>;
}

interface Settings {
  seed: number;
  strictWording: boolean;
  /** How many solutions share the budget of false failures. */
  tests: number;
  /** Pairings that a person has rejected. */
  rejected: readonly OwnWords[];
}

const NOT_THIS_HOMEWORK: Partial<Record<Attempt, string>> = {
  "reads nothing": "This program ends without reading any input, so it does not do this assignment.",
  stub: "This program prints the same whatever is typed, so it does not do this assignment yet.",
  "other homework": "This program does not look like a solution to this assignment.",
};

/** Plays the solution's games with `program`, and reports on each check to `proceedings`. */
export async function compareWith(
  standard: Standard,
  program: Program,
  proceedings: Proceedings,
  settings: Settings,
): Promise<Comparison> {
  const table = new Table(standard, program, proceedings, settings.seed);
  const comparison: Comparison = {
    notes: [],
    pairings: [],
    playLike: async (game) => (await table.play(game)).session,
  };
  const { free, judged: first } = await learnManner(table);
  const attempt = await decideAttempt(table, first, free);
  if (attempt === "attempt") {
    proceedings.pass(OWN_CHECKS.attempt, "It does this assignment.");
    const judged = standard.hasLuck
      ? await judgeLuck(table, first, free, FALSE_FAILURE_BUDGET / settings.tests)
      : forgiveRounding(first);
    const findings = chargeRejections(
      judged.pairing,
      withFirstStrays(judged.pairing, judged.findings),
      settings.rejected,
    );
    reportFindings(proceedings, judged.pairing, findings);
    judgeWording(proceedings, judged.pairing, findings, settings.strictWording);
    for (const { played, fault } of findings) keep(proceedings, played, fault?.kind === "broken");
    const ofChance = proceedings.verdictOn(OWN_CHECKS.chance).faults.flatMap(({ at }) => at?.exchange.session ?? []);
    const brokenAtOnce = free.map(({ session }) => session).filter(({ opening }) => isBroken(opening));
    for (const session of [...ofChance, ...brokenAtOnce.slice(0, 1)])
      if (!proceedings.sessions.includes(session)) proceedings.keepTrial(session);
    comparison.pairings = pairingsOf(judged.pairing, settings.rejected);
    if (table.manner.dialect.strayReads) comparison.notes.push(STRAY_READ);
  } else giveUp(proceedings, standard, attempt, first);
  proceedings.gamesPlayed += table.trialsPlayed;
  if (attempt === "attempt" && standard.hasLuck && !table.isSteerable) {
    comparison.notes.push(
      "This program's random choices cannot be steered, so it could not be given the solution's luck. That happens with numpy, with a bare call of a C++ engine, and under --command.",
    );
  }
  return comparison;
}

/** A program that seems to be other homework may only have had other luck. */
async function decideAttempt(table: Table, first: Judged, free: readonly Played[]): Promise<Attempt> {
  const attempt = attemptOf(first);
  if (!table.standard.hasLuck || (attempt !== "other homework" && attempt !== "unread")) return attempt;
  return attemptOf(await withShownLuck(table, first, free)) === "attempt" ? "attempt" : attempt;
}

/** A crash counts only as a game's first break. After another one, the lines that we typed may not be legal play. */
function keep(proceedings: Proceedings, { session, turns }: Played, isCharged: boolean): void {
  session.trial =
    !isCharged && turns.at(-1)?.state !== "waiting" && turns.at(-1)?.state !== "exited"
      ? true
      : session.trial && !isCharged;
  proceedings.sessions.push(session);
}

function giveUp(proceedings: Proceedings, standard: Standard, attempt: Attempt, { findings }: Judged): void {
  const games = findings.map(({ played }) => played);
  const message = NOT_THIS_HOMEWORK[attempt];
  const [first] = games;
  for (const played of games) keep(proceedings, played, false);
  proceedings.pass("runs", "It starts.");
  if (message === undefined || first === undefined) {
    const orLuck = standard.hasLuck ? ", or make its random choices in a way that we cannot follow" : "";
    proceedings.unplayable = `Nothing that this program prints could be matched with the solution's. It may want other input than the handout describes${orLuck}.`;
    return;
  }
  const at = { exchange: first.turns[0]?.exchanges.at(-1) ?? first.session.last };
  proceedings.fail(OWN_CHECKS.attempt, {
    kind: `not this assignment: ${attempt}`,
    message: `${message} Was the right file handed in?`,
    at,
  });
  for (const id of ["wording", ...Object.values(OWN_CHECKS), ...standard.lines.map((line) => line.id)])
    proceedings.block(id, OWN_CHECKS.attempt);
}
