import type { Draw } from "../../referee/program.js";
import type { Clause } from "../../referee/read/clauses.js";
import { lacking } from "../../referee/read/values.js";
import { neighbours, shareOf } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { type Break, lacksWord } from "../judge/breaks.js";
import type { Match } from "../judge/choose-partner.js";
import type { Hearing } from "../judge/hearing.js";
import type { Finding } from "../judge/judge.js";
import type { Pairing } from "../judge/pairing.js";
import type { RecordedGame } from "../recording.js";
import { slotId } from "../slots.js";
import type { Standard } from "../standard.js";
import type { Coupling, Link } from "./coupling.js";
import { dealsOf, timedDraws, timesDrawn } from "./decks.js";
import type { Showing } from "./shown-luck.js";

/** True where the slot or message `id` shows luck that is new in turn `at`. */
function isFreshLuck(
  { luck, sayingSites }: Standard,
  { turns }: RecordedGame,
  id: string | undefined,
  at: number,
): boolean {
  // A word of praise is drawn for an old question too.
  const bearsOn = ({ isSaying }: Showing, { site }: Draw): boolean => isSaying || !sayingSites.has(site);
  return (luck.get(id ?? "") ?? []).some(
    (showing) => showing.delay === undefined || turns[at - showing.delay]?.draws.some((draw) => bearsOn(showing, draw)),
  );
}

/** True where the card that is due was on show earlier in this deal, so that no other luck could give it. */
function isOldCard({ script, sweeps, luck, exploration }: Standard, { turns }: RecordedGame, found: Break): boolean {
  if (!("slot" in found) || found.due === undefined) return false;
  const site = luck.get(found.slot.id)?.find(({ delay }) => delay === undefined)?.site;
  const deck = exploration.decks.find(({ sites }) => sites[0] === site);
  const cards = sweeps.find((sweep) => sweep.site === site)?.labels.map((label) => label.slice(0, 2).join()) ?? [];
  // A 7 may be another 7, unless its suit is shown too.
  if (deck === undefined || new Set(cards).size < cards.length) return false;
  const pairsIn = ({ values }: Clause): string[] => neighbours(values).map(([rank, suit]) => `${rank.key},${suit.key}`);
  const { index } = found.slot;
  const card = pairsIn(found.due)
    .slice(Math.max(0, index - 1), index + 1)
    .find((pair) => cards.includes(pair));
  const dealt = dealsOf(deck, timedDraws(turns.slice(0, found.at + 1))).at(-1)?.turn;
  const before = turns.slice(dealt, found.at).flatMap(({ output }) => script.reader.read(output));
  return card !== undefined && before.some((clause) => pairsIn(clause).includes(card));
}

/** True where a break is only that the program shows other luck, which says nothing of its rules. */
export function isOfLuck(standard: Standard, { game }: Played, found: Break): boolean {
  if (found.kind === "unshown" && found.wanted.passage === "drawn") return true;
  if (isOldCard(standard, game, found)) return false;
  if (lacksWord(found) && isFreshLuck(standard, game, found.message?.id, found.at)) return true;
  // With other luck, a list of rolls has another length too, and no one roll stands for the missing one.
  if (found.kind === "value" || (found.kind === "unshown" && found.said !== undefined))
    return isFreshLuck(standard, game, found.slot.id, found.at);
  if (found.kind !== "instead" || found.owner !== undefined) return false;
  const choices = found.message?.slots.filter(({ kind }) => kind === "choice") ?? [];
  return [found.message, ...choices].some((one) => isFreshLuck(standard, game, one?.id, found.at));
}

/** The first luck of the solution's that the program does not show anywhere in its turn. It needs no pairing. */
export function firstUnshownLuck(standard: Standard, hearing: Hearing, played: Played): Break | undefined {
  for (const { at, due, said, isVerbatim } of hearing.meetingsIn(played).slice(0, played.outOfReach)) {
    if (isVerbatim) continue;
    const before = new Set(
      hearing
        .meetingsIn(played)
        [at - 1]?.said.clauses.slice(-1)
        .map(({ text }) => text),
    );
    const shown = said.clauses.flatMap(({ text, values }) => (before.has(text) ? [] : values));
    const wanted = [...due.values].flatMap(([id, values]) =>
      isFreshLuck(standard, played.game, id, at) ? values : [],
    );
    const [missing] = lacking(wanted, shown, standard.tolerance);
    if (missing !== undefined)
      return { at, rank: wanted.indexOf(missing), kind: "unsaid", isSure: false, due: missing.clause };
  }
  return undefined;
}

/** True where all the luck that the solution has had by turn `at` is luck that it shows. */
export function isAllShown(
  { shownSites: shown, sweeps, exploration, sitesInValues, luck, script }: Standard,
  { turns }: RecordedGame,
  at: number,
): boolean {
  const places = new Set(sweeps.filter(({ site }) => shown.has(site)).map(({ place, faces }) => `${place} ${faces}`));
  const ofDecks = exploration.decks.flatMap(({ sites }) => (shown.has(sites[0] ?? "") ? sites : []));
  // One helper may draw for several callers, of which only some show what they get.
  const isShown = ({ site, place, faces }: Draw): boolean =>
    shown.has(site) ||
    ofDecks.includes(site) ||
    (places.has(`${place} ${faces}`) && !sweeps.some((sweep) => sweep.site === site));
  const showsLuck = ({ form, literal, values }: Clause): boolean =>
    luck.has(form) || luck.has(literal) || values.some((_, index) => luck.has(slotId(form, index)));
  // The move that ends a game may be made, and the board not drawn again.
  const isLeftOut = ({ site }: Draw): boolean =>
    sitesInValues.has(site) && !script.reader.read(turns[at]?.output ?? "").some(showsLuck);
  return turns.slice(0, at + 1).every(({ draws }) => draws.every(isShown)) && !turns[at]?.draws.some(isLeftOut);
}

/** True where the solution's luck mostly feeds more calls in a turn than it made, so that some may have got another's. */
export function isOverfed(coupling: Coupling, findings: readonly Finding[]): boolean {
  const isWhole = (link: Link | undefined): boolean =>
    link !== undefined && link.shuffle !== "is still" && !link.stream.isDigits;
  const fed = [...coupling].flatMap(([source, link]) => (isWhole(link) ? source : []));
  const callsIn = (draws: readonly Draw[]): number =>
    fed.filter(({ sites }) => draws.some(({ site }) => sites.includes(site))).length;
  const lucky = findings.map(({ played }) => played).filter(({ game }) => timesDrawn(game.turns) > 0);
  const hasSpare = ({ turns, game }: Played): boolean =>
    turns.some(({ draws }, at) => callsIn(draws) > (game.turns[at]?.draws.length || Number.POSITIVE_INFINITY));
  return shareOf(lucky, hasSpare) > 0.5;
}

/** The places in a game where the solution shows luck, and we could not find the program's. */
export function unreadLuck({ luck }: Standard, { doubts }: Finding): Break[] {
  return doubts.filter((doubt) => "slot" in doubt && luck.has(doubt.slot.id));
}

/**
 * True where some luck is told in other words, or has no sure place. It then seems to agree even when it does not. So do
 * dice that are rolled together and shown in other words, as they pair up in any order.
 */
export function isLuckUnproven({ standard: { script, luck, streams }, signs, partners }: Pairing): boolean {
  const mayBeShuffled = streams.some(({ firstRoll }) => firstRoll > 2);
  const isUnsure = ({ isCertain, main }: Match): boolean => !isCertain || (mayBeShuffled && !main?.isSameWording);
  return [...script.messages.values()].some(
    (message) =>
      (luck.has(message.id) && signs.mainOf(message)?.isSameWording === false) ||
      message.slots.some((slot) => slot.kind === "fact" && luck.has(slot.id) && isUnsure(partners.of(slot))),
  );
}

/** True where other luck might explain what went wrong in a game. Not so where its luck is all shown, and agrees. */
export function mayBeLuck(standard: Standard, { played, fault, doubts }: Finding): boolean {
  const isLuck = (found: Break): boolean =>
    standard.luck.has("slot" in found ? found.slot.id : (found.message?.id ?? ""));
  if (doubts.some((doubt) => isLuck(doubt) || !isAllShown(standard, played.game, doubt.at))) return true;
  if (fault === undefined || timedDraws(played.game.turns.slice(0, fault.at + 1)).length === 0) return false;
  return isOfLuck(standard, played, fault) || !isAllShown(standard, played.game, fault.at);
}
