import type { Fault } from "../../referee/ledger.js";
import { groupBy, shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import type { Break } from "../judge/breaks.js";
import type { Finding } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import type { Table } from "../table.js";
import { keyOf } from "./candidates.js";
import { fedWith, type Link, type Source } from "./coupling.js";
import { dieSizeFault } from "./die-sizes.js";
import { drawnAnewFault } from "./drawn-anew.js";
import { compareFaces } from "./face-odds.js";
import { neverRedraws, repeatFault, seedingFault } from "./habits.js";
import type { Label } from "./labels.js";
import { isOfLuck, isOverfed, unreadLuck } from "./luck-breaks.js";
import { rangeFault, unreachedPicks } from "./range-faults.js";
import { compareSamples } from "./sampled-odds.js";
import { shownRangeFault } from "./shown-range.js";
import { spareFaceFault } from "./spare-faces.js";
import { rolledAgainFault, spareRollFault } from "./spare-rolls.js";
import type { Pick } from "./streams.js";

const MOST_ASTRAY = 0.1;

/** One source for each way in which the program's dice are fed. */
function distinctLinks({ manner }: Table): [Source, Link][] {
  const linked = [...manner.coupling].filter((entry): entry is [Source, Link] => entry[1] !== undefined);
  return [...groupBy(linked, ([{ faces }, link]) => `${faces} ${keyOf(link)}`).values()].map(([first]) => first);
}

/** Whether the line that was due at a break shows `pick`, as a card is shown by its rank and suit. */
function isShownBy({ standard }: Table, { label = [] }: Pick, { message, due }: Break): boolean {
  const count = Math.min(2, message?.slots.filter(({ id }) => standard.luck.has(id)).length ?? 0);
  // A second number is another ball of the draw.
  const names = label.slice(0, count).filter((name, at) => at === 0 || Number.isNaN(Number(name)));
  return names.length > 0 && names.every((name) => due?.values.some(({ key }) => key === name));
}

/** The share of games that break by showing other luck, leaving out the luck that the program's dice plainly lack. */
function shareAstray(table: Table, findings: readonly Finding[]): number {
  const { standard } = table;
  const lacked = distinctLinks(table).flatMap(([source, link]) => unreachedPicks(source, link));
  return shareOf(findings, (finding) => {
    const { played, fault } = finding;
    if (fault === undefined || lacked.some((pick) => isShownBy(table, pick, fault))) return false;
    return isOfLuck(standard, played, fault) || unreadLuck(standard, finding).length > 0;
  });
}

/** True where each face shows one of the solution's own words, there are fewer, and no further draw could add the rest. */
function isPlainlyShort({ labels, deck }: Source, { map, stream }: Link, free: readonly Played[]): boolean {
  if (map.by !== "label" || deck !== undefined || labels === undefined) return false;
  const wordsOf = (all: readonly Label[]): Set<string> =>
    new Set(all.flatMap((label) => label.find((key) => Number.isNaN(Number(key))) ?? []));
  const own = wordsOf(labels);
  const due = wordsOf(stream.sweep?.labels ?? []);
  const areNamed = own.size === labels.length && due.size === stream.faces && [...own].every((word) => due.has(word));
  const drawsAsOften = ({ turns, game }: Played): boolean =>
    turns.every(({ draws }, at) => draws.length === 0 || draws.length === game.turns[at]?.draws.length);
  return areNamed && own.size < due.size && free.every(drawsAsOften);
}

/** Faults that show in the coupling itself, or in how the program seeds. */
export async function faultsOfDice(
  table: Table,
  findings: readonly Finding[],
  free: readonly Played[],
  alpha: number,
): Promise<Fault[]> {
  const faults = [seedingFault(table, free, alpha)];
  // A coupling that does not give the program the solution's luck says nothing of its range.
  const astray = shareAstray(table, findings);
  const isCoupled = astray < MOST_ASTRAY;
  const isCrowded = isOverfed(table.manner.coupling, findings);
  const { shownSites } = table.standard;
  const links = distinctLinks(table);
  for (const [source, link] of links) {
    const { faces, isDigits, sweep } = link.stream;
    // Several small dice may make up one large one, as a row and a column do a square.
    const isGuessedPart =
      isCrowded && source.faces > 0 && faces !== source.faces && (faces === 0 || link.map.by !== "label");
    const isSmall = (faces || (sweep?.faces ?? 0)) >= 2 * source.faces || isGuessedPart;
    const isPart = isDigits || (isSmall && fedWith(table.manner.coupling, source).length > 0);
    const isGuessed = isCrowded && link.map.by === "shift" && !link.stream.sites.some((site) => shownSites.has(site));
    // One line of code has one range, whoever calls it.
    const isRightElsewhere = [...table.manner.coupling].some(
      ([other, own]) => other.place === source.place && own?.map.by === "scale" && own.stream.faces === source.faces,
    );
    const isTrusted =
      !isPart &&
      !isGuessed &&
      !(isRightElsewhere && faces === source.faces) &&
      (isCoupled || isPlainlyShort(source, link, free));
    // A program may show a roll that the solution hides, and that is one off from another of its dice.
    const agrees = astray === 0 && faces === source.faces && link.map.by !== "shift";
    const ofCoupling = isTrusted ? await rangeFault(table, source, link) : undefined;
    faults.push(ofCoupling ?? (agrees ? undefined : shownRangeFault(table, source, free)));
  }
  const found = faults.filter((fault) => fault !== undefined);
  const ofSize = found.length > 0 ? undefined : dieSizeFault(table, free);
  return ofSize ? [ofSize] : found;
}

/**
 * For a program that has played the solution's games. Equal faces, one to one, make its odds exactly the solution's.
 * Other dice are counted face by face where one draw decides, and are otherwise sampled.
 */
export async function judgeOdds(
  table: Table,
  pairing: Pairing,
  findings: readonly Finding[],
  { repaired, alpha }: { repaired: number; alpha: number },
): Promise<Fault | "exact" | "sampled" | "untested"> {
  const clean = findings.filter(({ fault }) => fault === undefined).map(({ played }) => played);
  const fault =
    (await repeatFault(table, pairing.hearing, clean)) ??
    (await spareFaceFault(table, clean)) ??
    (await spareRollFault(table, pairing, clean)) ??
    (await rolledAgainFault(table, pairing, clean)) ??
    (await drawnAnewFault(table, pairing, clean));
  if (fault !== undefined) return fault;
  if (repaired > 0 && neverRedraws(table, clean)) {
    const message =
      "The solution draws again when a random value will not do, as when it has come up already. Your program never does.";
    return { kind: "it never draws again", message };
  }
  const links = distinctLinks(table);
  const isPlain = ([source, { stream, extraFaces }]: [Source, Link]): boolean =>
    source.isBlind ? extraFaces === 0 && stream.faces > 0 : source.faces === stream.faces || stream.deck !== undefined;
  // Two dice that are both given one pick agree with it, which on their own they need not.
  const isCrowded = isOverfed(table.manner.coupling, findings);
  const isDoubled = ([source]: [Source, Link]): boolean =>
    isCrowded && fedWith(table.manner.coupling, source).some(({ faces }) => faces === source.faces);
  const odd = links.filter((entry) => repaired > 0 || isDoubled(entry) || !isPlain(entry) || entry[1].stream.isDigits);
  // Other faults would be taken for wrong odds.
  if (odd.length === 0 || clean.length < findings.length) return "exact";
  let isCounted = true;
  for (const entry of odd) {
    const verdict = await compareFaces(table, pairing, entry, alpha / (2 * odd.length));
    if (typeof verdict === "object") return verdict;
    isCounted &&= verdict === "passed";
  }
  if (isCounted) return "exact";
  const verdict = await compareSamples(table, pairing, alpha / 2);
  return verdict === "passed" ? "sampled" : verdict === "untested" && repaired === 0 ? "exact" : verdict;
}
