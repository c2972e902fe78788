import { groupBy, shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, kindOf } from "../judge/breaks.js";
import type { Hearing } from "../judge/hearing.js";
import { type Finding, judge } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import type { RecordedGame } from "../recording.js";
import type { Slot } from "../slots.js";
import type { Table } from "../table.js";
import { areDiceAlike } from "./coupling.js";
import { drawsIn, timedDraws, timesDrawn } from "./decks.js";
import {
  firstUnshownLuck,
  isAllShown,
  isOfLuck,
  isOverfed,
  mayBeLuck,
  rollsOtherwise,
  unreadLuck,
} from "./luck-breaks.js";
import type { Repair, Repairer } from "./repair.js";

/** This many searches in vain settle that other luck is not the answer. */
const SEARCHES_IN_VAIN = 2;
const FIRST_SEARCHES = 4;
const LEAST_MENDED = 10;
const LUCKS_FOR_ANY = 6;

/** Before any pairing is learned: searches for luck that makes the program show the solution's luck. */
export async function matchShownLuck(
  table: Table,
  hearing: Hearing,
  repairer: Repairer,
  findings: readonly Finding[],
): Promise<Played[]> {
  const firstBreak = (played: Played): Break | undefined => firstUnshownLuck(table.standard, hearing, played);
  const games = findings.map(({ played }) => played);
  const isAstray = (finding: Finding): boolean =>
    (finding.fault === undefined ? finding.doubts.length > 0 : mayBeLuck(table.standard, finding)) &&
    firstBreak(finding.played) !== undefined;
  if (shareOf(findings, isAstray) < 0.25) return games;
  const mended: Played[] = [];
  let gains = 0;
  let failures = 0;
  for (const played of games) {
    const start = firstBreak(played);
    if (start === undefined || failures >= FIRST_SEARCHES + gains) mended.push(played);
    else {
      const repair = await repairer.repair(played, firstBreak);
      // A game that is left half searched would teach a wrong pairing.
      const reach = repair.left !== undefined && !repairer.canSearch ? repair.left.at : repair.played.outOfReach;
      mended.push({ ...repair.played, outOfReach: Math.min(reach, repair.played.outOfReach) });
      if (repair.played === played && repairer.canSearch) failures++;
      else gains++;
    }
  }
  return mended;
}

/** Searches other luck for the games that broke, shortest first, until each kind of break is mended or plainly stays. */
export async function mendBreaks(
  { manner }: Table,
  pairing: Pairing,
  repairer: Repairer,
  findings: readonly Finding[],
  searched: Map<Played, Repair>,
): Promise<Played[]> {
  const games = new Map(findings.map((finding) => [finding, finding.played]));
  const isAlike = areDiceAlike(manner.coupling);
  const broken = findings.filter(
    (finding) =>
      finding.fault !== undefined &&
      mayBeLuck(pairing.standard, finding) &&
      timedDraws(finding.played.turns.slice(0, finding.fault.at + 1)).length > 0,
  );
  for (const alike of groupBy(broken, ({ fault }) => kindOf(fault as Break)).values()) {
    let gains = 0;
    let failures = alike.filter(({ played }) => searched.has(played)).length;
    for (const finding of alike.sort((a, b) => (a.fault?.at ?? 0) - (b.fault?.at ?? 0))) {
      if (searched.has(finding.played) || (failures >= SEARCHES_IN_VAIN && gains <= 3 * failures)) continue;
      const repair = await repairer.repair(
        finding.played,
        (played) => breakAfter(pairing, finding, played),
        (played, found) =>
          isOfLuck(pairing.standard, played, found) ||
          (!isAlike && !isAllShown(pairing.standard, played.game, found.at)),
      );
      const isSpent = repair.left !== undefined && !repairer.canSearch && gains > 0;
      const played = isSpent ? { ...repair.played, outOfReach: repair.left?.at ?? 0 } : repair.played;
      games.set(finding, played);
      if (repair.left !== undefined && !isSpent) searched.set(played, repair);
      if (repair.played === finding.played && !isSpent) failures++;
      else gains++;
    }
  }
  return [...games.values()];
}

/** The first break of a game that was played again with other luck. Luck that can no longer be read has not been mended. */
function breakAfter(pairing: Pairing, before: Finding, played: Played): Break | undefined {
  const trial = judge(pairing, played);
  const unread = unreadLuck(pairing.standard, before).map(({ at }) => at);
  const isLost = ({ at }: Break): boolean => at <= (before.fault?.at ?? 0) && !unread.includes(at);
  return unreadLuck(pairing.standard, trial).find(isLost) ?? trial.fault;
}

/**
 * Takes back each search that mended a break only by changing hidden luck, and so spoiled a later line that was right.
 * The first break is then the one to tell.
 */
export function undoTrades(
  { standard, manner }: Table,
  firsts: readonly Finding[],
  findings: readonly Finding[],
  searched: Map<Played, Repair>,
): Played[] {
  return findings.map(({ played, fault: left }, game) => {
    const first = firsts[game] as Finding;
    if (left?.kind !== "value" || first.fault === undefined || left.at <= first.fault.at) return played;
    const wasRight = first.met.some(
      ({ at, message, isRight }) => isRight && at === left.at && message === left.message,
    );
    if (!wasRight || isAllShown(standard, played.game, left.at) || !isOfLuck(standard, first.played, first.fault))
      return played;
    const isThorough = searched.get(played)?.isThorough === true && areDiceAlike(manner.coupling);
    if (searched.has(played)) searched.set(first.played, { played: first.played, left: first.fault, isThorough });
    return first.played;
  });
}

/** True where other luck mended this wrong value in most games, so that the rest are searches that fell short. */
export function isMostlyMended(firsts: readonly Finding[], findings: readonly Finding[], found: Break): boolean {
  const isAlike = ({ fault }: Finding): boolean => fault !== undefined && kindOf(fault) === kindOf(found);
  const mended = firsts.filter((first, game) => {
    const { fault, played } = findings[game] as Finding;
    return isAlike(first) && Math.min(fault?.at ?? played.outOfReach, played.outOfReach) > (first.fault?.at ?? 0);
  });
  return found.kind === "value" && mended.length >= LEAST_MENDED && mended.length >= findings.filter(isAlike).length;
}

/** Whether a break is the program's own, and not a failure of ours to give it the same luck. */
export function hadSameLuck(
  table: Table,
  { pairing: { partners, hearing }, findings }: { pairing: Pairing; findings: readonly Finding[] },
  searched: ReadonlyMap<Played, Repair>,
  finding: Finding,
): boolean {
  const { played, fault } = finding;
  const { standard, manner } = table;
  const at = fault?.at ?? 0;
  const due = timedDraws(played.game.turns.slice(0, at + 1));
  if (due.length === 0 || fault?.kind === "broken") return true;
  if (!table.isSteerable) return false;
  const lucky = findings.filter((finding) => timedDraws(finding.played.game.turns).length > 0);
  // Luck that it shows readably in other games, and not in this one, was other luck.
  if (unreadLuck(standard, finding).some((doubt) => "slot" in doubt && partners.of(doubt.slot).main)) return false;
  // So was luck that is missing from the turn, where no place of the program's has been found to show it.
  const missing = firstUnshownLuck(standard, hearing, played);
  const slots = (missing?.due && missing.at <= at && standard.script.messageOf(missing.due)?.slots) || [];
  const isUnplaced = (slot: Slot): boolean =>
    slot.kind === "fact" && standard.luck.has(slot.id) && !partners.of(slot).isCertain;
  if (slots.some(isUnplaced)) return breaksWithAnyLuck(findings, finding);
  if (played.steering.turns !== undefined && rollsOtherwise(standard, hearing, played, at))
    return breaksWithAnyLuck(findings, finding);
  const isLuckRead = lucky.every((other) => unreadLuck(standard, other).length === 0);
  if (isAllShown(standard, played.game, at) && isLuckRead) return true;
  if (breaksWithAnyLuck(findings, finding)) return true;
  const own = timedDraws(played.turns.slice(0, at + 1));
  if (own.every(({ turn }) => turn === own[0]?.turn) && searched.get(played)?.isThorough) return true;
  if (isOverfed(manner.coupling, findings)) return false;
  const sound = lucky.filter(
    (finding) => finding.fault === undefined || !isOfLuck(standard, finding.played, finding.fault),
  );
  // Luck that is given rightly the first time may still go astray the second.
  const times = Math.min(2, timesDrawn(played.game.turns.slice(0, at + 1)));
  const long = sound.filter(({ played: { game } }) => game.turns.length > at && timesDrawn(game.turns) >= times);
  if (shareOf(long, (other) => other.fault === undefined && other.played.steering.turns === undefined) >= 0.5)
    return true;

  const ended = lucky.filter((finding) => finding.played.game.ended);
  const endsAlike = shareOf(
    ended,
    ({ played: { turns, game } }) => turns.length === game.turns.length && turns.at(-1)?.state === "exited",
  );
  return (
    areDiceAlike(manner.coupling) &&
    (endsAlike >= 0.7 || shareOf(lucky, ({ fault: other }) => (other?.at ?? Number.POSITIVE_INFINITY) > 2) >= 0.7)
  );
}

/** True where every game that is played alike breaks at the same line, whatever its luck, as a refusal of bad input may. */
export function breaksWithAnyLuck(findings: readonly Finding[], { played: { game }, fault }: Finding): boolean {
  const start = ({ turns }: RecordedGame) => turns.slice(0, (fault?.at ?? 0) + 1);
  const wayOf = (one: RecordedGame): string =>
    start(one)
      .map(({ typed }) => typed)
      .join("\n");
  const nameOf = (found: Break | undefined): string =>
    `${found?.at} ${found?.kind} ${found?.due?.line} ${found?.said?.line}`;
  const alike = findings.filter(({ played }) => wayOf(played.game) === wayOf(game));
  const lucks = new Set(alike.map(({ played }) => drawsIn(start(played.game))));
  return lucks.size >= LUCKS_FOR_ANY && alike.every((other) => nameOf(other.fault) === nameOf(fault));
}
