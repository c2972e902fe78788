import {
  type Draws,
  describeBias,
  findBias,
  judgeUniform,
  type OddsFault,
  uniformDrawsNeeded,
} from "../../../referee/odds.js";
import { range } from "../../../statistics/tally.js";
import type { VampireRules } from "../settings.js";

/** Keeps an unusual cave from taking hours; the tests are then less powerful, and still as fair. */
const MAX_DRAWS = 5000;

/** How many draws each odds check takes. */
export function drawsNeeded({ caveSize, bloodMin, bloodMax, arrowMax }: VampireRules, alpha: number) {
  const needed = (low: number, high: number, share: number): number =>
    Math.min(MAX_DRAWS, uniformDrawsNeeded(low, high, alpha / share));
  const arrows = needed(0, arrowMax, 2);
  return {
    victims: needed(0, caveSize - 1, 3),
    bloods: needed(bloodMin, bloodMax, 1),
    arrows,
    pairs: Math.ceil(arrows / 2),
  };
}

export function judgeVictims(xs: Draws, ys: Draws, { caveSize }: VampireRules, alpha: number): OddsFault | undefined {
  const axis = (name: string, draws: Draws): OddsFault | undefined =>
    judgeUniform(draws, { subject: `The victim's ${name}`, unit: "games", low: 0, high: caveSize - 1 }, alpha / 3);
  const uneven = axis("x", xs) ?? axis("y", ys);
  if (uneven !== undefined) return uneven;
  const cells = xs.map((x, game) => (x === undefined || ys[game] === undefined ? undefined : x * caveSize + ys[game]));
  const [xOf, yOf] = [(cell: number) => Math.floor(cell / caveSize), (cell: number) => cell % caveSize];
  const diagonals = (label: (step: number) => string, stepOf: (cell: number) => number) =>
    range(0, caveSize - 1).map((step) => ({
      label: label(step),
      probability: 1 / caveSize,
      happens: (cell: number) => (stepOf(cell) + caveSize) % caveSize === step,
    }));
  const families = [
    diagonals(
      (step) => (step === 0 ? "at a cell with x = y" : `at a cell with x - y = ${step} or ${step - caveSize}`),
      (cell) => xOf(cell) - yOf(cell),
    ),
    diagonals(
      (step) => `at a cell with x + y = ${step} or ${step + caveSize}`,
      (cell) => xOf(cell) + yOf(cell),
    ),
    range(0, caveSize * caveSize - 1).map((cell) => ({
      label: `at (${xOf(cell)}, ${yOf(cell)})`,
      probability: 1 / (caveSize * caveSize),
      happens: (drawn: number) => drawn === cell,
    })),
  ];
  const bias =
    findBias(
      cells,
      families.slice(0, 1).map((family) => family.slice(0, 1)),
      alpha / 6,
    ) ?? findBias(cells, families, alpha / 6);
  return (
    bias && {
      kind: "x and y are linked",
      message: `${describeBias("The victim", "games", bias)} Draw x and y apart from each other.`,
    }
  );
}

export function judgeStartingBlood(
  draws: Draws,
  { bloodMin, bloodMax }: VampireRules,
  alpha: number,
): OddsFault | undefined {
  return judgeUniform(draws, { subject: "The starting blood", unit: "games", low: bloodMin, high: bloodMax }, alpha);
}

/** `steps` are each arrow's loss less the one before it, which are uniform (modulo the range) for independent arrows. */
export function judgeArrows(
  losses: Draws,
  steps: Draws,
  { arrowMax }: VampireRules,
  alpha: number,
): OddsFault | undefined {
  const size = arrowMax + 1;
  const events = range(0, arrowMax).map((step) => ({
    label:
      step === 0 ? "the same as on the turn before" : `${step} more (or ${size - step} less) than on the turn before`,
    probability: 1 / size,
    happens: (drawn: number) => ((drawn % size) + size) % size === step,
  }));
  const linked = findBias(steps, [events.slice(0, 1)], alpha / 4) ?? findBias(steps, [events], alpha / 4);
  const uneven = judgeUniform(losses, { subject: "An arrow's loss", unit: "turns", low: 0, high: arrowMax }, alpha / 2);
  // One arrow drawn for a whole game also skews the counts, as the longest games are those of misses.
  const drawnOnce = linked?.count === steps.length && new Set(losses).size > 1;
  if (linked === undefined || (uneven !== undefined && !drawnOnce)) return uneven;
  const message = `${describeBias("An arrow's loss", "turns", linked)} Draw a new arrow on every turn.`;
  return { kind: "arrows depend on each other", message };
}
