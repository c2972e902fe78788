import { figuresIn, isField, type Shown } from "../../../referee/sentences.js";
import { bestBy, groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, endsGame, fits, type Guess, type Hunt, sameCell } from "./hunt.js";

/** Which numbers tell where the victim is. */
export interface PositionModel {
  distanceSlots: ReadonlySet<string>;
  /** By the slots of two numbers in a row. */
  reveals: ReadonlyMap<string, { yFirst: boolean }>;
}

/** A number printed in answer to a guess. */
export interface TurnFigure extends Shown {
  hunt: Hunt;
  guess: Guess;
}

const DISTANCE_CUE = /distan|\bunit|\baway\b|\bfar\b|\bfrom\b|\boff\b|\bclose/;
const POSITION_CUE = /victim|prey|target|posit|locat|hid|\bat\b|coord/;

export function turnFigures(hunts: readonly Hunt[], { reader }: Cave): Map<string, TurnFigure[]> {
  const figures = hunts.flatMap((hunt) =>
    hunt.guesses.flatMap((guess) => figuresIn(reader.of(guess.exchanges)).map((shown) => ({ ...shown, hunt, guess }))),
  );
  return groupBy(figures, ({ slot }) => slot);
}

export function isEcho(figures: readonly TurnFigure[]): boolean {
  return (
    figures.every(({ value, guess }) => value === guess.x) || figures.every(({ value, guess }) => value === guess.y)
  );
}

export function learnPosition(hunts: readonly Hunt[], cave: Cave): PositionModel {
  const distanceSlots = learnDistanceSlots(hunts, cave);
  return { distanceSlots, reveals: learnReveals(hunts, { distanceSlots, reveals: new Map() }, cave) };
}

export function distanceIn(guess: Guess, { distanceSlots }: PositionModel, { reader }: Cave): Shown | undefined {
  const figures = figuresIn(reader.of(guess.exchanges));
  return figures.find((shown) => distanceSlots.has(shown.slot) || isField(shown, "distance", "distance"));
}

/** The cells that fit every distance of a game. */
export function candidatesOf(hunt: Hunt, model: PositionModel, cave: Cave): readonly Cell[] {
  return hunt.guesses.reduce((cells, guess) => {
    const shown = distanceIn(guess, model, cave);
    return shown === undefined ? cells : cells.filter((cell) => fits(shown, guess, cell));
  }, cave.cells);
}

export function revealIn(hunt: Hunt, model: PositionModel, cave: Cave): { cell: Cell; at: Shown } | undefined {
  for (const [first, second] of earlyPairs(hunt, cave)) {
    const reveal = model.reveals.get(pairKey(first, second));
    if (reveal !== undefined) return { cell: cellOf(first, second, reveal.yFirst), at: first };
  }
  return undefined;
}

function learnDistanceSlots(hunts: readonly Hunt[], cave: Cave): Set<string> {
  const slots = [...turnFigures(hunts, cave)].filter(
    ([, figures]) => new Set(figures.map(({ guess }) => guess)).size === figures.length,
  );
  const best = bestBy(slots, ([, figures]) => distanceScore(figures, cave) + figures.length / 1e6);
  if (best === undefined || distanceScore(best[1], cave) < 3) return new Set();
  // A program may have a sentence for near and another for far.
  const covered = new Set(best[1].map(({ guess }) => guess));
  const fillsGaps = (figures: readonly TurnFigure[]): boolean =>
    figures.some(({ decimals }) => decimals > 0) &&
    figures.every((shown) => !covered.has(shown.guess)) &&
    figures.some(({ guess }) => !endsGame(guess)) &&
    figures.every((shown) => cave.cells.some((cell) => fits(shown, shown.guess, cell)));
  return new Set([best[0], ...slots.filter(([, figures]) => fillsGaps(figures)).map(([slot]) => slot)]);
}

function distanceScore(figures: readonly TurnFigure[], cave: Cave): number {
  const [first] = figures;
  if (first === undefined) return 0;
  if (isField(first, "distance", "distance")) return 20;
  if (isEcho(figures) || first.sentence.meanings.length > 0) return 0;
  const games = [...groupBy(figures, ({ hunt }) => hunt).values()].filter((game) => game.length > 1);
  const steps = games.flatMap(neighbours);
  const varies = steps.some(([a, b]) => !Object.is(a.value, b.value));
  const repeats = steps.filter(([a, b]) => sameCell(a.guess, b.guess));
  const repeatable = repeats.length >= 5 && repeats.every(([a, b]) => Object.is(a.value, b.value));
  const fitting = shareOf(games, (game) =>
    cave.cells.some((cell) => game.every((shown) => fits(shown, shown.guess, cell))),
  );
  const decimal = figures.some(({ decimals }) => decimals > 0);
  const cue = DISTANCE_CUE.test(first.sentence.template);
  const wanders = steps.some(([a, b]) => b.value > a.value) && steps.some(([a, b]) => b.value < a.value);
  return (
    (varies && decimal && fitting >= 0.8 ? 6 : 0) + (wanders && repeatable ? 2 : 0) + (decimal ? 2 : 0) + (cue ? 1 : 0)
  );
}

function learnReveals(hunts: readonly Hunt[], model: PositionModel, cave: Cave): PositionModel["reveals"] {
  const sightings = hunts.flatMap((hunt) => {
    const candidates = candidatesOf(hunt, model, cave);
    const located = candidates.length > 0 && candidates.length <= 2;
    return earlyPairs(hunt, cave).map(([first, second]) => ({ hunt, first, second, candidates, located }));
  });
  const pairs = [...groupBy(sightings, ({ first, second }) => pairKey(first, second))].map(([key, seen]) => {
    const { first, second } = seen[0] as (typeof seen)[number];
    const located = seen.filter((one) => one.located);
    const agreement = (yFirst: boolean): number =>
      shareOf(located, (one) => one.candidates.some((cell) => sameCell(cell, cellOf(one.first, one.second, yFirst))));
    const words =
      first.sentence === second.sentence
        ? first.sentence.template
        : `${first.sentence.template} ${second.sentence.template}`;
    const namesYFirst = /\by\b.*\bx\b/.test(words) || (/\brow\b/.test(words) && agreement(true) > agreement(false));
    const handout = isField(first, "x", "reveal") || isField(first, "y", "reveal");
    const varies = new Set(seen.map((one) => `${one.first.value} ${one.second.value}`)).size > 1;
    const onRequest = seen.every(({ hunt }) => hunt.cheated === seen[0]?.hunt.cheated) && POSITION_CUE.test(words);
    return {
      key,
      yFirst: handout ? isField(first, "y", "reveal") : namesYFirst,
      sure:
        (handout && first.sentence === second.sentence) ||
        ((varies || onRequest) &&
          located.length > 0 &&
          Math.max(agreement(false), agreement(true)) >= 0.8 &&
          (located.length >= 5 || onRequest)),
      likely:
        onRequest && first.sentence.meanings.length === 0 ? Number(varies) * 2 + Number(first.line === second.line) : 0,
    };
  });
  const sure = pairs.filter((pair) => pair.sure);
  const likely = bestBy(pairs, (pair) => pair.likely);
  const chosen = sure.length > 0 || likely === undefined || likely.likely === 0 ? sure : [likely];
  return new Map(chosen.map(({ key, yFirst }) => [key, { yFirst }]));
}

// Telling where the victim was, once the game is over, gives nothing away.
function earlyPairs({ setup, guesses: [first] }: Hunt, { reader }: Cave): [Shown, Shown][] {
  const early = first === undefined || endsGame(first) ? setup : [...setup, ...first.exchanges];
  return neighbours(figuresIn(reader.of(early))).filter(
    ([a, b]) => a.exchange === b.exchange && Number.isInteger(a.value) && Number.isInteger(b.value),
  );
}

function pairKey(first: Shown, second: Shown): string {
  return `${first.slot}|${second.slot}`;
}

function cellOf(first: Shown, second: Shown, yFirst: boolean): Cell {
  return yFirst ? { x: second.value, y: first.value } : { x: first.value, y: second.value };
}
