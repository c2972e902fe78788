import { figuresIn, isField, type Shown } from "../../../referee/sentences.js";
import { groupBy, neighbours, shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, endsGame, fits, type Guess, type Hunt, saidAfter, sameCell } from "./hunt.js";

/** Which numbers are the distance to the victim. */
export interface DistanceModel {
  distanceSlots: ReadonlySet<string>;
  /** True when a number is, beyond doubt, a distance to one cell. */
  fitsOneVictim: boolean;
}

/** A number printed in answer to a guess. */
export interface TurnFigure extends Shown {
  hunt: Hunt;
  guess: Guess;
}

/** A slot is the distance if its signs add up to `least`: decimals count 2, and so does repeating with the guess. */
const SCORE = { handout: 20, fits: 6, least: 3 };
const DISTANCE_CUE = /distan|\bunit|\baway\b|\bfar\b|\bfrom\b|\boff\b|\bclose/;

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

export function distanceIn(guess: Guess, { distanceSlots }: DistanceModel, cave: Cave): Shown | undefined {
  const figures = figuresIn(saidAfter(guess, cave));
  return figures.find((shown) => distanceSlots.has(shown.slot) || isField(shown, "distance", "distance"));
}

/** The cells that fit every distance of a game: those in the cave or, if there are none, those around it. */
export function candidatesOf(hunt: Hunt, model: DistanceModel, cave: Cave): readonly Cell[] {
  const distances = hunt.guesses.map((guess) => ({ guess, shown: distanceIn(guess, model, cave) }));
  const fitting = (cells: readonly Cell[]): readonly Cell[] =>
    distances.reduce(
      (left, { guess, shown }) => (shown ? left.filter((cell) => fits(shown, guess, cell)) : left),
      cells,
    );
  const inside = fitting(cave.cells);
  return inside.length > 0 ? inside : fitting(cave.beyond);
}

export function learnDistances(hunts: readonly Hunt[], cave: Cave): DistanceModel {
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
