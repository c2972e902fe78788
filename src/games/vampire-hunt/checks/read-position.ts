import { TELLS } from "../../../referee/english.js";
import {
  figuresIn,
  isField,
  learnSlots,
  type Pair,
  pairsIn,
  type Shown,
  Slot,
  slotsOf,
} from "../../../referee/read/slots.js";
import { shareOf } from "../../../statistics/tally.js";
import type { Cell } from "../rules.js";
import { type Cave, fits, type Guess, type Hunt, sameCell } from "./hunt.js";

/** Which numbers tell where the victim is. */
export interface PositionModel {
  distances: ReadonlyMap<string, unknown>;
  /** True when a number is, beyond doubt, a distance to one cell. */
  fitsOneVictim?: boolean;
  /** The cheat lines, by their slots, and whether each gives y first. */
  reveals?: ReadonlyMap<string, boolean>;
}

/** A number printed in answer to a guess. */
export type TurnFigure = Shown & { hunt: Hunt; guess: Guess };
/** Two numbers in a row, early in a game whose distances leave `candidates`. */
type Sighting = Pair & { hunt: Hunt; candidates: readonly Cell[] };

/** A slot is the distance if its signs add up to `least`: decimals count 2, and so does repeating with the guess. */
const SCORE = { handout: 20, fits: 6, least: 3 };
const SIGNS = { sure: 10, least: 4 };

export function turnSlots(hunts: readonly Hunt[]): Slot<TurnFigure>[] {
  const figuresOf = (hunt: Hunt, guess: Guess) => figuresIn(guess.said).map((shown) => ({ ...shown, hunt, guess }));
  return slotsOf(hunts.flatMap((hunt) => hunt.guesses.flatMap((guess) => figuresOf(hunt, guess))));
}

/** True for a slot that can be no fact of its own: it repeats the guess, or is some other message's. */
export function isSpokenFor({ seen, first }: Slot<TurnFigure>): boolean {
  const echoes = (axis: "x" | "y"): boolean => seen.every(({ value, guess }) => value === guess[axis]);
  return echoes("x") || echoes("y") || first.sentence.meanings.length > 0;
}

export function learnPosition(hunts: readonly Hunt[], cave: Cave): PositionModel {
  const onceATurn = turnSlots(hunts).filter((slot) => slot.variety(({ guess }) => guess) === slot.seen.length);
  const distances = learnSlots(onceATurn, {
    score: (slot) => distanceScore(slot, cave),
    least: SCORE.least,
    agrees({ seen }, { best, known }) {
      const covered = new Set(known.map(({ guess }) => guess));
      const fillsGaps = seen.every(({ guess }) => !covered.has(guess)) && seen.some(({ guess }) => !guess.ended);
      if (!fillsGaps || !seen.some(({ decimals }) => decimals > 0)) return false;
      return best < SCORE.fits || shareThatFits([...known, ...seen], cave) >= shareThatFits(known, cave) - 0.02;
    },
  });
  const sightings = hunts.flatMap((hunt) => {
    const candidates = candidatesOf(hunt, { distances }, cave);
    return earlyPairs(hunt, cave).map((pair) => ({ ...pair, hunt, candidates }));
  });
  const score = (slot: Slot<Sighting>): number => revealSigns(slot, cave);
  const reveals = learnSlots(slotsOf(sightings), {
    score,
    least: SIGNS.least,
    agrees: (_, found) => found.score === SIGNS.sure,
  });
  const fitsOneVictim = [...distances.values()].some((slot) => distanceScore(slot, cave) >= SCORE.fits);
  return { distances, fitsOneVictim, reveals: new Map([...reveals].map(([key, slot]) => [key, givesYFirst(slot)])) };
}

export function distanceIn({ said }: Guess, { distances }: PositionModel): Shown | undefined {
  return figuresIn(said).find((shown) => distances.has(shown.slot) || isField(shown, "distance", "distance"));
}

/** The cells that fit every distance of a game: those in the cave or, if there are none, those around it. */
export function candidatesOf({ guesses }: Hunt, model: PositionModel, cave: Cave): readonly Cell[] {
  const fitting = (cells: readonly Cell[]): readonly Cell[] =>
    guesses.reduce((left, guess) => {
      const shown = distanceIn(guess, model);
      return shown ? left.filter((cell) => fits(shown, guess, cell)) : left;
    }, cells);
  const inside = fitting(cave.cells);
  return inside.length > 0 ? inside : fitting(cave.beyond);
}

export function revealIn(hunt: Hunt, { reveals }: PositionModel, cave: Cave): { cell: Cell; at: Shown } | undefined {
  const at = earlyPairs(hunt, cave).find(({ slot }) => reveals?.has(slot));
  return at && { cell: cellOf(at, reveals?.get(at.slot)), at };
}

/** Of the games with several of `figures`, the share in which one cell fits them all. */
function shareThatFits(figures: readonly TurnFigure[], { cells }: Cave): number {
  const games = new Slot(figures).series.filter(({ length }) => length > 1);
  return shareOf(games, (game) => cells.some((cell) => game.every((shown) => fits(shown, shown.guess, cell))));
}

function distanceScore(slot: Slot<TurnFigure>, cave: Cave): number {
  const { first, seen, steps, falls, rises } = slot;
  if (isField(first, "distance", "distance")) return SCORE.handout;
  if (isSpokenFor(slot)) return 0;
  const repeats = steps.filter(([a, b]) => sameCell(a.guess, b.guess));
  const repeatable = repeats.length >= 5 && repeats.every(([a, b]) => Object.is(a.value, b.value));
  const decimal = seen.some(({ decimals }) => decimals > 0);
  const signs =
    2 * Number(falls > 0 && rises > 0 && repeatable) + 2 * Number(decimal) + Number(slot.sounds(TELLS.distance));
  return signs + (falls + rises > 0 && decimal && shareThatFits(seen, cave) >= 0.8 ? SCORE.fits : 0);
}

// A wrong cheat line agrees with nothing, and is known only by its signs.
function revealSigns(slot: Slot<Sighting>, cave: Cave): number {
  const { first, seen } = slot;
  const sentences = [first.sentence, first.second.sentence];
  const isHandout = isField(first, "x", "reveal") || isField(first, "y", "reveal");
  if (isHandout && sentences[0] === sentences[1]) return SIGNS.sure;
  const varies = slot.variety() > 1 && slot.variety(({ second }) => second.value) > 1;
  const cue = sentences.some(({ template }) => TELLS.position.test(template));
  const onlyWhenCheating = seen.every(({ hunt }) => hunt.cheated) && sentences.every(({ meanings }) => !meanings[0]);
  const agrees = Math.max(agreement(slot, false), agreement(slot, true)) >= 0.8;
  if (agrees && ((varies && seen.filter(isLocated).length >= 5) || (onlyWhenCheating && cue))) return SIGNS.sure;
  const isLabelled = TELLS.position.test(first.sentence.template.split("#")[first.index] ?? "");
  const isInside = slot.share((one) => cave.has(cellOf(one))) >= 0.75;
  const isEarly = seen.some(({ hunt, exchange }) => hunt.setup.exchanges.includes(exchange));
  const signs = [varies, cue, first.line === first.second.line, isLabelled, isInside, isEarly];
  return onlyWhenCheating ? signs.filter(Boolean).length : 0;
}

function givesYFirst(slot: Slot<Sighting>): boolean {
  const { sentence, second } = slot.first;
  if (sentence.meanings.includes("reveal")) return isField(slot.first, "y", "reveal");
  const words = [...new Set([sentence.template, second.sentence.template])].join(" ");
  return /\by\b.*\bx\b/.test(words) || (TELLS.row.test(words) && agreement(slot, true) > agreement(slot, false));
}

function agreement({ seen }: Slot<Sighting>, yFirst: boolean): number {
  return shareOf(seen.filter(isLocated), (one) => one.candidates.some((cell) => sameCell(cell, cellOf(one, yFirst))));
}

function isLocated({ candidates }: Sighting): boolean {
  return candidates.length > 0 && candidates.length <= 2;
}

// Telling where the victim was, once the game is over, gives nothing away.
function earlyPairs({ setup, guesses: [first] }: Hunt, { reader }: Cave): Pair[] {
  const early = [...setup.exchanges, ...(first === undefined || first.ended ? [] : first.exchanges)];
  const pairs = early.flatMap((exchange) => pairsIn(reader.in(exchange)));
  return pairs.filter(({ value, second }) => Number.isInteger(value) && Number.isInteger(second.value));
}

function cellOf({ value, second }: Pair, yFirst = false): Cell {
  return yFirst ? { x: second.value, y: value } : { x: value, y: second.value };
}
