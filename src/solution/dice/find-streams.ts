import { bestBy, groupBy } from "../../statistics/tally.js";
import type { Exploration } from "../exploration.js";
import type { RecordedGame } from "../recording.js";
import { type Deck, dealsOf, dealtBy, drawsForAll, middleOf, timedDraws, timesDrawn, waysToDeal } from "./decks.js";
import { Dice } from "./dice-streams.js";
import { constantSize, type LabelledSweep, MOST_HIDDEN, type Run, type Stream, type StreamPart } from "./streams.js";

/** Each deck; dice by their size, by the call that draws them and by site; several dice as one number, and one as digits. */
export function streamsOf({ games, decks }: Exploration, sweeps: readonly LabelledSweep[]): Stream[] {
  const dice = new Dice(games, decks, sweeps);
  const parts = [
    ...decks.map((deck) => deckStream(deck, games, sweeps)),
    ...dice.bySize(),
    ...dice.bySites(),
    ...dice.byPlaceInTurn(),
    ...dice.joined(),
    ...dice.digits(),
    ...decks.flatMap((deck) => otherReadings(deck, games)),
  ];
  const comesAgain = games.some(({ turns }) => timesDrawn(turns) > 1);
  return parts.map((part) => ({ ...part, comesAgain, firstRoll: part.deck ? 0 : firstRollOf(part, games) }));
}

/** Other calls may follow in the same turn, as a dealer's do if the deal ends the round at once. */
function firstRollOf({ runsIn }: StreamPart, games: readonly RecordedGame[]): number {
  const rolls = games
    .flatMap((game) => [...groupBy(runsIn(game), ({ turn }) => turn).values()].slice(0, 1))
    .map((roll) => roll.map(({ picks }) => picks[0]?.site));
  const least = bestBy(rolls, ({ length }) => -length) ?? [];
  const startsSo = (roll: typeof least): boolean =>
    roll.length === least.length ||
    roll.every((site, at) => (at < least.length ? site === least[at] : !least.includes(site)));
  return rolls.every(startsSo) ? least.length : 0;
}

function deckStream(deck: Deck, games: readonly RecordedGame[], sweeps: readonly LabelledSweep[]): StreamPart {
  const site = deck.sites[0] as string;
  const sweep = sweeps.find((one) => one.site === site);
  const dealsIn = (game: RecordedGame) => dealsOf(deck, timedDraws(game.turns));
  const faces = constantSize(games.flatMap(dealsIn).map(({ size }) => ({ faces: size })));
  const runsIn = (game: RecordedGame): Run[] =>
    dealsIn(game).map((deal, at, all) => ({
      turn: deal.turn,
      drawn:
        all[at + 1]?.turn === deal.turn && !drawsForAll(deal.draws.length - deal.size) ? deal.draws.length : undefined,
      picks: dealtBy(deck, deal).map((item) => ({
        site,
        fraction: middleOf(item, deal.size),
        faces: deal.size,
        item,
        label: faces > 0 ? sweep?.labels[item] : undefined,
      })),
    }));
  return { id: `deck ${site}`, sites: deck.sites, deck, faces, sweep, runsIn };
}

/** Trials cannot tell how a few items are dealt if they stay hidden, as the digits of a code do. */
function otherReadings(deck: Deck, games: readonly RecordedGame[]): StreamPart[] {
  return waysToDeal(deck)
    .filter(({ method, fromEnd }) => method !== deck.method || fromEnd !== deck.fromEnd)
    .map((other) => ({ ...deckStream(other, games, []), id: `deck ${deck.sites[0]} ${other.method} ${other.fromEnd}` }))
    .filter(({ faces }) => faces > 0 && faces <= MOST_HIDDEN);
}
