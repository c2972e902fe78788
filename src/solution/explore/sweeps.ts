import { bestBy, groupBy, range } from "../../statistics/tally.js";
import { type Deck, dealsOf, dealtBy, fractionsFor, middleOf, timedDraws } from "../dice/decks.js";
import { ledBy, revealingTurn } from "../dice/labels.js";
import type { Exploration, Sweep } from "../exploration.js";
import { type RecordedGame, textOf, upTo } from "../recording.js";
import { type Recorder, sameLines } from "./recorder.js";

export const MAX_SWEPT_FACES = 200;
export const SAMPLE_SIZE = 800;
const MAX_SWEPT_GAMES = 700;
const MAX_SWEEPS = 12;
const BASES_TRIED = 30;

/** For each source of luck, one game played with each of its values. That shows what each value means. */
export async function sweepDraws(
  recorder: Recorder,
  games: readonly RecordedGame[],
  decks: readonly Deck[],
): Promise<Sweep[]> {
  const firsts = games.flatMap((game) => {
    const draws = timedDraws(game.turns);
    const sourceOf = (site: string): string => decks.find(({ sites }) => sites.includes(site))?.sites[0] ?? site;
    return [...groupBy(draws, ({ site }) => sourceOf(site))].map(([site, own]) => ({ game, site, draws: own }));
  });
  const sweeps: Sweep[] = [];
  for (const [site, uses] of [...groupBy(firsts, (first) => first.site)].slice(0, MAX_SWEEPS)) {
    const deck = decks.find(({ sites }) => sites[0] === site);
    const sizeOf = ({ draws }: (typeof uses)[number]): number =>
      deck ? (dealsOf(deck, draws)[0]?.size ?? 0) : draws[0].faces;
    // A word game shows its word late, and a hundred long games would be slow.
    const reach = sizeOf(uses[0]) > 0 && sizeOf(uses[0]) <= 30 ? 30 : 6;
    const meritOf = (one: (typeof uses)[number]): number => {
      const [{ turn }, size] = [one.draws[0], sizeOf(one)];
      const ofSize = size > MAX_SWEPT_FACES ? -50 : Math.min(size, 10);
      return Math.min(reach, one.game.turns.length - turn) - 3 * turn + ofSize + 2 * Number(one.game.ended);
    };
    const playWith = async (one: (typeof uses)[number], face: number): Promise<RecordedGame> => {
      const [{ turn }, size] = [one.draws[0], sizeOf(one)];
      const order = deck && dealtBy(deck, dealsOf(deck, one.draws)[0] ?? { turn, size, draws: [] });
      const fractions =
        deck && order
          ? fractionsFor(deck, ledBy(face, order))
          : one.draws.map(({ fraction }) => fraction).with(0, middleOf(face, countOf(size)));
      const luck = [{ sites: deck?.sites ?? [site], fractions, faces: size || undefined }];
      return withoutDraws(await recorder.replay(upTo(one.game, turn + reach), luck), deck);
    };
    const ranked = uses.toSorted((a, b) => meritOf(b) - meritOf(a));
    let use = ranked[0] as (typeof uses)[number];
    // A long game may be all refused input, in which luck never shows.
    for (const one of ranked.slice(0, BASES_TRIED)) {
      const ends = [await playWith(one, 0), await playWith(one, countOf(sizeOf(one)) - 1)];
      if (new Set(ends.map(textOf)).size === 1) continue;
      use = one;
      break;
    }
    const [{ place, turn }, size] = [use.draws[0], sizeOf(use)];
    const faces = size > MAX_SWEPT_FACES ? 0 : size;
    const count = countOf(size);
    if ((deck && faces === 0) || sweeps.reduce((total, sweep) => total + sweep.games.length, count) > MAX_SWEPT_GAMES)
      continue;
    const played: RecordedGame[] = [];
    for (const face of range(0, count - 1)) played.push(await playWith(use, face));
    sweeps.push({ site, place, turn, faces, games: played });
  }
  return sweeps;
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
