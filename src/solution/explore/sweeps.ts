import { bestBy, groupBy, range } from "../../statistics/tally.js";
import { type Deck, dealsOf, dealtBy, fractionsFor, middleOf, type TimedDraw, timedDraws } from "../dice/decks.js";
import { ledBy, revealingTurn } from "../dice/labels.js";
import type { Exploration, Sweep } from "../exploration.js";
import { type RecordedGame, textOf, upTo } from "../recording.js";
import { type Recorder, sameLines } from "./recorder.js";

export const MAX_SWEPT_FACES = 200;
export const SAMPLE_SIZE = 800;
const MAX_SWEPT_GAMES = 700;
const MAX_SWEEPS = 12;
const BASES_TRIED = 30;

/** A game in which a source of luck is used, with its draws there. */
interface Use {
  game: RecordedGame;
  /** A die's site, or a deck's first. */
  site: string;
  deck: Deck | undefined;
  draws: [TimedDraw, ...TimedDraw[]];
  /** The faces of the first draw, or the items of the first deal. */
  size: number;
}

/** For each source of luck, one game played with each of its values. That shows what each value means. */
export async function sweepDraws(
  recorder: Recorder,
  games: readonly RecordedGame[],
  decks: readonly Deck[],
): Promise<Sweep[]> {
  const sources = groupBy(
    games.flatMap((game) => usesIn(game, decks)),
    ({ site }) => site,
  );
  const sweeps: Sweep[] = [];
  for (const [site, uses] of [...sources].slice(0, MAX_SWEEPS)) {
    // A word game shows its word late, and a hundred long games would be slow.
    const reach = uses[0].size > 0 && uses[0].size <= 30 ? 30 : 6;
    const use = await bestBase(recorder, uses, reach);
    const { place, turn } = use.draws[0];
    const count = countOf(use.size);
    const faces = use.size > MAX_SWEPT_FACES ? 0 : use.size;
    const total = sweeps.reduce((sum, sweep) => sum + sweep.games.length, count);
    if ((use.deck && faces === 0) || total > MAX_SWEPT_GAMES) continue;
    const played: RecordedGame[] = [];
    for (const face of range(0, count - 1)) played.push(await playWith(recorder, use, face, reach));
    sweeps.push({ site, place, turn, faces, games: played });
  }
  return sweeps;
}

function usesIn(game: RecordedGame, decks: readonly Deck[]): Use[] {
  const deckOf = (site: string): Deck | undefined => decks.find(({ sites }) => sites.includes(site));
  return [...groupBy(timedDraws(game.turns), ({ site }) => deckOf(site)?.sites[0] ?? site)].map(([site, draws]) => {
    const deck = deckOf(site);
    return { game, site, deck, draws, size: deck ? (dealsOf(deck, draws)[0]?.size ?? 0) : draws[0].faces };
  });
}

/** A game that draws early, goes on for `reach` turns, and plays differently at the two ends of the range. */
async function bestBase(recorder: Recorder, uses: readonly Use[], reach: number): Promise<Use> {
  const meritOf = ({ game, draws: [{ turn }], size }: Use): number => {
    const ofSize = size > MAX_SWEPT_FACES ? -50 : Math.min(size, 10);
    return Math.min(reach, game.turns.length - turn) - 3 * turn + ofSize + 2 * Number(game.ended);
  };
  const ranked = uses.toSorted((a, b) => meritOf(b) - meritOf(a));
  // A long game may be all refused input, in which luck never shows.
  for (const use of ranked.slice(0, BASES_TRIED)) {
    const lowest = await playWith(recorder, use, 0, reach);
    if (textOf(lowest) !== textOf(await playWith(recorder, use, countOf(use.size) - 1, reach))) return use;
  }
  return ranked[0] as Use;
}

/** The game again, for `reach` turns after its first draw, which now gives `face`. */
async function playWith(recorder: Recorder, use: Use, face: number, reach: number): Promise<RecordedGame> {
  const { game, site, deck, draws, size } = use;
  const [{ turn }] = draws;
  const fractions = deck
    ? fractionsFor(deck, ledBy(face, dealtBy(deck, dealsOf(deck, draws)[0] ?? { turn, size, draws: [] })))
    : draws.map(({ fraction }) => fraction).with(0, middleOf(face, countOf(size)));
  const luck = [{ sites: deck?.sites ?? [site], fractions, faces: size || undefined }];
  return withoutDraws(await recorder.replay(upTo(game, turn + reach), luck), deck);
}

function countOf(size: number): number {
  return Math.min(size || MAX_SWEPT_FACES, MAX_SWEPT_FACES);
}

/** A deck's sweep is read only for its output, and its draws would fill the saved file. */
function withoutDraws(game: RecordedGame, deck: Deck | undefined): RecordedGame {
  return deck === undefined ? game : { ...game, turns: game.turns.map((turn) => ({ ...turn, draws: [] })) };
}

/** How often each outcome comes up at the first moment at which luck shows. */
export async function sampleFirstLuck(recorder: Recorder, sweeps: readonly Sweep[]): Promise<Exploration["sample"]> {
  const shown = sweeps.flatMap((sweep) => {
    const turn = revealingTurn(sweep);
    return turn === undefined ? [] : [{ turn, game: bestBy(sweep.games, ({ turns }) => turns.length) as RecordedGame }];
  });
  const first = bestBy(shown, ({ turn }) => -turn);
  if (first === undefined) return undefined;
  const games: RecordedGame[] = [];
  while (games.length < SAMPLE_SIZE) {
    const game = await recorder.play(sameLines(upTo(first.game, first.turn)));
    games.push({ ...game, turns: game.turns.map((turn) => ({ ...turn, draws: [] })) });
  }
  return [...groupBy(games, textOf).values()].map((alike) => ({ game: alike[0], count: alike.length }));
}
