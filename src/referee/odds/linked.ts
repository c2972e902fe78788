import { range } from "../../statistics/tally.js";
import { type Draws, describeBias, findBias, judgeUniform, type OddsEvent, type OddsFault } from "./bias.js";

type Points = readonly ({ x: number; y: number } | undefined)[];

/** What is wrong with `points` as uniform draws from a square of `size` cells a side. `subject` is "The victim". */
export function judgeGrid(points: Points, subject: string, size: number, alpha: number): OddsFault[] {
  const faults = (["x", "y"] as const).flatMap((axis) => {
    const claim = { subject: `${subject}'s ${axis}`, unit: "games", low: 0, high: size - 1 };
    const draws = points.map((point) => point?.[axis]);
    return judgeUniform(draws, claim, alpha / 3) ?? [];
  });
  const cells = points.map((point) => point && point.x * size + point.y);
  const xOf = (cell: number) => Math.floor(cell / size);
  const yOf = (cell: number) => cell % size;
  const differences = remainders(
    size,
    (cell) => xOf(cell) - yOf(cell),
    (step) => (step === 0 ? "at a cell with x = y" : `at a cell with x - y = ${step} or ${step - size}`),
  );
  const sums = remainders(
    size,
    (cell) => xOf(cell) + yOf(cell),
    (step) => `at a cell with x + y = ${step} or ${step + size}`,
  );
  const each = remainders(size * size, Number, (cell) => `at (${xOf(cell)}, ${yOf(cell)})`);
  const advice = "Draw x and y apart from each other.";
  // Uneven axes upset every other count, so beside them only a link that holds in every game is told.
  const isCopied = new Set(cells).size > 2 && points.every((point) => point?.x === point?.y);
  if (faults.length > 0)
    return isCopied
      ? [...faults, { kind: LINKED, message: `${subject}'s x and y were the same in every game. ${advice}` }]
      : faults;
  const bias =
    findBias(cells, [differences.slice(0, 1)], alpha / 6) ?? findBias(cells, [differences, sums, each], alpha / 6);
  return bias === undefined ? [] : [{ kind: LINKED, message: `${describeBias(subject, "games", bias)} ${advice}` }];
}

const LINKED = "x and y are linked";

/** `steps` are each draw less the one before it. For independent draws of `size` values, their remainders are uniform. */
export function findLink(steps: Draws, size: number, alpha: number): ReturnType<typeof findBias> {
  const events = remainders(
    size,
    Number,
    (step) => `${step === 0 ? "the same as" : `${step} more (or ${size - step} less) than`} on the turn before`,
  );
  return findBias(steps, [events.slice(0, 1)], alpha / 2) ?? findBias(steps, [events], alpha / 2);
}

function remainders(size: number, of: (drawn: number) => number, labelOf: (left: number) => string): OddsEvent[] {
  return range(0, size - 1).map((left) => ({
    label: labelOf(left),
    probability: 1 / size,
    happens: (drawn) => ((of(drawn) % size) + size) % size === left,
  }));
}
