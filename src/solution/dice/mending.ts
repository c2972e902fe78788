import { groupBy, shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, kindOf } from "../judge/breaks.js";
import type { Hearing } from "../judge/hearing.js";
import { type Finding, judge } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import type { Table } from "../table.js";
import { areDiceAlike } from "./coupling.js";
import { timedDraws } from "./decks.js";
import { firstUnshownLuck, isAllShown, isOfLuck, mayBeLuck, unreadLuck } from "./luck-breaks.js";
import type { Repair, Repairer } from "./repair.js";

/** This many searches in vain settle that other luck is not the answer. */
const SEARCHES_IN_VAIN = 2;
const FIRST_SEARCHES = 4;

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
