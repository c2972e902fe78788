import { figuresIn, isField, type Shown } from "../../../referee/sentences.js";
import { bestBy, groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, endsGame, fits, type Guess, type Hunt, isInCave, saidAfter, sameCell } from "./hunt.js";

/** Which numbers tell where the victim is. */
export interface PositionModel {
  distanceSlots: ReadonlySet<string>;
  /** True when a number is, beyond doubt, a distance to one cell. */
  fitsOneVictim: boolean;
  /** By the slots of two numbers in a row. */
  reveals: ReadonlyMap<string, { yFirst: boolean }>;
}

/** A number printed in answer to a guess. */
export interface TurnFigure extends Shown {
  hunt: Hunt;
  guess: Guess;
}

/** A slot is the distance if its signs add up to `least`: decimals count 2, and so does repeating with the guess. */
const SCORE = { handout: 20, fits: 6, least: 3 };
const DISTANCE_CUE = /distan|\bunit|\baway\b|\bfar\b|\bfrom\b|\boff\b|\bclose/;
const POSITION_CUE = /victim|prey|target|posit|locat|hid|\bat\b|coord/;

export function turnFigures(hunts: readonly Hunt[], cave: Cave): Map<string, TurnFigure[]> {
  const figures = hunts.flatMap((hunt) =>
    hunt.guesses.flatMap((guess) => figuresIn(saidAfter(guess, cave)).map((shown) => ({ ...shown, hunt, guess }))),
  );
  return groupBy(figures, ({ slot }) => slot);
}

export function isEcho(figures: readonly TurnFigure[]): boolean {
  return (
    figures.every(({ value, guess }) => value === guess.x) || figures.every(({ value, guess }) => value === guess.y)
  );
}

export function learnPosition(hunts: readonly Hunt[], cave: Cave): PositionModel {
  const distances = learnDistances(hunts, cave);
  return { ...distances, reveals: learnReveals(hunts, { ...distances, reveals: new Map() }, cave) };
}

export function distanceIn(guess: Guess, { distanceSlots }: PositionModel, cave: Cave): Shown | undefined {
  const figures = figuresIn(saidAfter(guess, cave));
  return figures.find((shown) => distanceSlots.has(shown.slot) || isField(shown, "distance", "distance"));
}

/** The cells that fit every distance of a game: those in the cave or, if there are none, those around it. */
export function candidatesOf(hunt: Hunt, model: PositionModel, cave: Cave): readonly Cell[] {
  const distances = hunt.guesses.map((guess) => ({ guess, shown: distanceIn(guess, model, cave) }));
  const fitting = (cells: readonly Cell[]): readonly Cell[] =>
    distances.reduce(
      (left, { guess, shown }) => (shown ? left.filter((cell) => fits(shown, guess, cell)) : left),
      cells,
    );
  const inside = fitting(cave.cells);
  return inside.length > 0 ? inside : fitting(cave.beyond);
}

export function revealIn(hunt: Hunt, model: PositionModel, cave: Cave): { cell: Cell; at: Shown } | undefined {
  for (const [first, second] of earlyPairs(hunt, cave)) {
    const reveal = model.reveals.get(pairKey(first, second));
    if (reveal !== undefined) return { cell: cellOf(first, second, reveal.yFirst), at: first };
  }
  return undefined;
}

function learnDistances(hunts: readonly Hunt[], cave: Cave): Omit<PositionModel, "reveals"> {
  const slots = [...turnFigures(hunts, cave)]
    .filter(([, figures]) => new Set(figures.map(({ guess }) => guess)).size === figures.length)
    .map(([slot, figures]) => ({ slot, figures, score: distanceScore(figures, cave) }))
    .sort((a, b) => b.score - a.score || b.figures.length - a.figures.length);
  const [best] = slots;
  if (best === undefined || best.score < SCORE.least) return { distanceSlots: new Set(), fitsOneVictim: false };
  // A program may have a sentence for near and another for far. Each must fit as well as the first does.
  const kept = [best];
  for (const slot of slots.slice(1)) {
    const known = kept.flatMap(({ figures }) => figures);
    const covered = new Set(known.map(({ guess }) => guess));
    const { figures } = slot;
    const fillsGaps =
      figures.every(({ guess }) => !covered.has(guess)) && figures.some(({ guess }) => !endsGame(guess));
    if (!fillsGaps || !figures.some(({ decimals }) => decimals > 0)) continue;
    if (best.score < SCORE.fits || shareThatFits([...known, ...figures], cave) >= shareThatFits(known, cave) - 0.02)
      kept.push(slot);
  }
  return { distanceSlots: new Set(kept.map(({ slot }) => slot)), fitsOneVictim: best.score >= SCORE.fits };
}

/** Of the games with several of `figures`, the share in which one cell fits them all. */
function shareThatFits(figures: readonly TurnFigure[], { cells }: Cave): number {
  const games = [...groupBy(figures, ({ hunt }) => hunt).values()].filter(({ length }) => length > 1);
  return shareOf(games, (game) => cells.some((cell) => game.every((shown) => fits(shown, shown.guess, cell))));
}

function distanceScore(figures: readonly TurnFigure[], cave: Cave): number {
  const [first] = figures;
  if (first === undefined) return 0;
  if (isField(first, "distance", "distance")) return SCORE.handout;
  if (isEcho(figures) || first.sentence.meanings.length > 0) return 0;
  const games = [...groupBy(figures, ({ hunt }) => hunt).values()].filter((game) => game.length > 1);
  const steps = games.flatMap(neighbours);
  const varies = steps.some(([a, b]) => !Object.is(a.value, b.value));
  const repeats = steps.filter(([a, b]) => sameCell(a.guess, b.guess));
  const repeatable = repeats.length >= 5 && repeats.every(([a, b]) => Object.is(a.value, b.value));
  const decimal = figures.some(({ decimals }) => decimals > 0);
  const cue = DISTANCE_CUE.test(first.sentence.template);
  const wanders = steps.some(([a, b]) => b.value > a.value) && steps.some(([a, b]) => b.value < a.value);
  return (
    (varies && decimal && shareThatFits(figures, cave) >= 0.8 ? SCORE.fits : 0) +
    (wanders && repeatable ? 2 : 0) +
    (decimal ? 2 : 0) +
    (cue ? 1 : 0)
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
    const answer = seen[0]?.hunt.cheated;
    const onOneAnswer =
      seen.every(({ hunt }) => hunt.cheated === answer) && (answer || hunts.some(({ cheated }) => cheated));
    const inOwnWords = first.sentence.meanings.length + second.sentence.meanings.length === 0;
    const onRequest = onOneAnswer === true && inOwnWords && POSITION_CUE.test(words);
    const signs = [
      varies,
      first.line === second.line,
      POSITION_CUE.test(first.sentence.template.split("#")[first.index] ?? ""),
      shareOf(seen, (one) => isInCave(cellOf(one.first, one.second, false), cave.rules)) >= 0.75,
      seen.some((one) => one.hunt.setup.includes(one.first.exchange)),
    ];
    return {
      key,
      yFirst: handout ? isField(first, "y", "reveal") : namesYFirst,
      sure:
        (handout && first.sentence === second.sentence) ||
        ((varies || onRequest) &&
          located.length > 0 &&
          Math.max(agreement(false), agreement(true)) >= 0.8 &&
          (located.length >= 5 || onRequest)),
      likely: onRequest ? signs.filter(Boolean).length : 0,
    };
  });
  const sure = pairs.filter((pair) => pair.sure);
  const likely = bestBy(pairs, (pair) => pair.likely);
  const chosen = sure.length > 0 || likely === undefined || likely.likely < 3 ? sure : [likely];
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
