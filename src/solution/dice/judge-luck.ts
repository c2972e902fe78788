import type { Fault } from "../../referee/ledger.js";
import type { Clause } from "../../referee/read/clauses.js";
import type { Played } from "../follow.js";
import type { Break } from "../judge/breaks.js";
import { placesOf } from "../judge/describe.js";
import { type Finding, type Judged, learnPairing } from "../judge/judge.js";
import { checkOf } from "../judge/mistakes.js";
import type { Pairing } from "../judge/pairing.js";
import { forgiveRounding } from "../judge/rounding.js";
import { OWN_CHECKS } from "../rubric-lines.js";
import type { Table } from "../table.js";
import { chanceFault, evidenceOfRange } from "./chance-faults.js";
import { isSplit } from "./coupling.js";
import { timesDrawn } from "./decks.js";
import { faultsOfDice, judgeOdds } from "./judge-chance.js";
import { isOfLuck, mayBeLuck, unreadLuck } from "./luck-breaks.js";
import { matchShownLuck, mendBreaks, undoTrades } from "./mending.js";
import { hasFault, type Search } from "./other-games.js";
import { outOfStep, withOldQuestions } from "./out-of-step.js";
import { type Repair, Repairer } from "./repair.js";
import { SameLuck } from "./same-luck.js";
import { eventsOfSums } from "./sampled-events.js";
import { compareSamples } from "./sampled-odds.js";
import { varietyFault } from "./variety.js";

const MENDING_ROUNDS = 3;
const OTHER_DICE = "This program makes its random choices in a way that we could not match with the solution's";
const MAY_BE_LUCK = `${OTHER_DICE}, so a difference here may only be other luck.`;
const PASSED = {
  exact: "Its random choices go with the solution's, value for value.",
  sampled: "Its dice are built in another way, and a sample of its games shows no difference in the odds.",
};

/** Decides `chance`, and leaves in the findings only the faults that had the solution's luck. */
export async function judgeLuck(table: Table, first: Judged, free: readonly Played[], alpha: number): Promise<Judged> {
  const { standard, proceedings } = table;
  const faults = await faultsOfDice(table, first.findings, free, alpha / 2);
  const search = await searchLuck(table, first, free, faults.length > 0);
  const { pairing } = search.judged;
  const { findings, isUnmatched } = siftBreaks(table, search, faults.length > 0);
  for (const fault of faults) proceedings.fail(OWN_CHECKS.chance, { ...fault, ...evidenceOfRange(first) });
  if (proceedings.hasFailed(OWN_CHECKS.chance)) return { pairing, findings };

  const hasDrawn = findings.some(({ played }) => timesDrawn(played.turns) > 0);
  const isUnread = findings.some((finding) => unreadLuck(standard, finding).length > 0);
  const odds =
    (isUnmatched || isUnread ? await varietyFault(table) : undefined) ??
    (isUnmatched
      ? await faultOfSums(table, pairing, alpha / 2)
      : await judgeOdds(table, pairing, findings, { repaired: search.repaired, alpha: alpha / 2 }));
  if (typeof odds === "object") proceedings.fail(OWN_CHECKS.chance, odds);
  else if (odds === "untested") proceedings.doubt(OWN_CHECKS.chance, `${OTHER_DICE}, so its odds are untested.`);
  else if (hasDrawn) proceedings.pass(OWN_CHECKS.chance, PASSED[odds]);
  const blocker = findings.find(({ fault }) => fault)?.fault;
  if (blocker !== undefined) proceedings.block(OWN_CHECKS.chance, checkOf(standard, blocker));
  return { pairing, findings };
}

/** The questions of a quiz can be counted even where the program's dice cannot be matched. */
async function faultOfSums(table: Table, pairing: Pairing, alpha: number): Promise<Fault | "untested"> {
  const verdict = await compareSamples(table, pairing, alpha, eventsOfSums);
  return verdict === "passed" ? "untested" : verdict;
}

/** For a program that seems to be other homework: what its games show once its luck has been searched for. */
export async function withShownLuck(table: Table, first: Judged, free: readonly Played[]): Promise<Judged> {
  const { hearing } = first.pairing;
  const repairer = new Repairer(table, [...free, ...first.findings.map(({ played }) => played)]);
  return learnPairing(table.standard, hearing, await matchShownLuck(table, hearing, repairer, first.findings));
}

async function searchLuck(table: Table, first: Judged, free: readonly Played[], hasBadDice: boolean): Promise<Search> {
  const { hearing } = first.pairing;
  const games = first.findings.map(({ played }) => played);
  const repairer = new Repairer(table, [...free, ...games]);
  const searched = new Map<Played, Repair>();
  let judged = first;
  const rejudge = (again: readonly Played[]): boolean => {
    if (again.every((played, at) => played === judged.findings[at]?.played)) return false;
    judged = learnPairing(table.standard, hearing, again);
    return true;
  };
  // Without a fault in the range, luck that seemed out of reach was only a poor coupling.
  const inReach = (played: Played): Played =>
    Number.isFinite(played.outOfReach) ? { ...played, outOfReach: Number.POSITIVE_INFINITY } : played;
  if (!hasBadDice) rejudge(games.map(inReach));
  const firsts = judged.findings;
  rejudge(await matchShownLuck(table, hearing, repairer, judged.findings));
  for (let round = 0; round < MENDING_ROUNDS; round++)
    if (!rejudge(await mendBreaks(table, judged.pairing, repairer, judged.findings, searched))) break;
  rejudge(undoTrades(table, firsts, judged.findings, searched));
  return { judged: withOldQuestions(forgiveRounding(judged)), firsts, searched, repaired: repairer.repaired };
}

/** Each break stays a fault of the rules, becomes one of `chance`, or is dropped as it may only be other luck. */
function siftBreaks(table: Table, search: Search, hasBadDice: boolean): { findings: Finding[]; isUnmatched: boolean } {
  const { standard, proceedings } = table;
  const { judged, searched, repaired } = search;
  const all = judged.findings;
  const games = all.map(({ played }) => played);
  const sameLuck = new SameLuck(table, search);
  let isUnmatched = false;
  const withoutSkewedDoubts = (finding: Finding): Finding => {
    const isSkewed = (doubt: Break): boolean => sameLuck.isSkewed({ ...finding, fault: doubt });
    return hasBadDice ? { ...finding, doubts: finding.doubts.filter((doubt) => !isSkewed(doubt)) } : finding;
  };
  const findings = all.map(withoutSkewedDoubts).map((finding): Finding => {
    if (!hasFault(finding)) return finding;
    const { played, fault } = finding;
    const isLuck = isOfLuck(standard, played, fault);
    const hasDrawn = timesDrawn(played.turns.slice(0, fault.at + 1)) > 0;
    if ((hasBadDice && sameLuck.isSkewed(finding)) || sameLuck.skipsRolls(finding)) return before(finding, fault);
    const isSearched = searched.has(played) || !hasDrawn || !mayBeLuck(standard, finding);
    const isThorough = isSearched && isLuck && (searched.get(played)?.isThorough ?? true);
    const isUnreachable = isThorough && isReadable(table, judged, fault) && !isGivenElsewhere(judged, fault);
    const ofRules = isUnreachable ? outOfStep(all, played, fault) : undefined;
    const ofChance = chanceFault(table, finding, fault, games, isUnreachable && ofRules === undefined);
    if (ofChance !== undefined) {
      if (!hasBadDice) proceedings.fail(OWN_CHECKS.chance, ofChance);
      return before(finding, fault);
    }
    if (ofRules !== undefined && !hasBadDice) return { ...finding, fault: ofRules };
    if (!isLuck && sameLuck.trusts(finding, isSearched)) {
      const isClosest = sameLuck.isClosest(finding);
      // Only a game that was searched is shown, as another may be mended by other luck.
      return !isSearched && (repaired > 0 || isClosest) ? before(finding, fault) : { ...finding, isClosest };
    }
    isUnmatched ||= isSearched;
    if (isSearched && !isLuck && !hasBadDice) doubtLuck(table, played, fault);
    return before(finding, fault);
  });
  if (!isUnmatched || hasBadDice) return { findings, isUnmatched };
  // Where the luck of some games could not be given, the rest may only seem to have had it.
  const evident = findings.map((finding) => {
    if (!hasFault(finding) || sameLuck.isEvident(finding)) return finding;
    doubtLuck(table, finding.played, finding.fault);
    return before(finding, finding.fault);
  });
  return { findings: evident, isUnmatched };
}

function doubtLuck({ standard, proceedings }: Table, played: Played, found: Break): void {
  proceedings.doubt(checkOf(standard, found), MAY_BE_LUCK, placesOf(played, found.at, found.said?.line).at);
}

/** Luck that we cannot read would seem never to come up, and words cannot be learned from dice that are fed badly. */
function isReadable({ manner }: Table, { pairing, findings }: Judged, found: Break): boolean {
  if (!("slot" in found)) return !isSplit(manner.coupling);
  const isUnread = ({ doubts }: Finding): boolean =>
    doubts.some((doubt) => "slot" in doubt && doubt.slot === found.slot);
  if (findings.some(isUnread)) return false;
  return found.kind === "value" || pairing.partners.of(found.slot).isEverShown;
}

/** True where the program has shown, in some game, the very luck that it failed to show here. */
function isGivenElsewhere({ pairing, findings }: Judged, { message, due }: Break): boolean {
  const luckIn = (clause: Clause | undefined): string | undefined =>
    message?.slots.map(({ id, index }) => (pairing.luck.has(id) ? clause?.values[index]?.key : "")).join();
  return findings.some(({ played, fault, met }) =>
    met.some(
      (one) =>
        one.message === message &&
        one.isRight &&
        one.at < (fault?.at ?? Number.POSITIVE_INFINITY) &&
        luckIn(pairing.hearing.meetingsIn(played)[one.at]?.due.messages.get(one.message)) === luckIn(due),
    ),
  );
}

/** The game as far as it is known to have had the same luck. */
function before({ played, doubts, met }: Finding, { at }: Break): Finding {
  return {
    played: { ...played, outOfReach: at },
    fault: undefined,
    doubts: doubts.filter((doubt) => doubt.at < at),
    met: met.filter((one) => one.at < at),
  };
}
