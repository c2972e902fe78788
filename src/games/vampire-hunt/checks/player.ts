import type { Cell } from "../rules.js";
import type { Chooser } from "./converse.js";
import { type Cave, sameCell } from "./hunt.js";
import { candidatesOf, type PositionModel, revealIn } from "./read-position.js";

/** Guesses at the victim after which a game that will not end is left. */
const MAX_ATTEMPTS = 6;

/** Guesses blindly, often twice in a row at one cell, which shows which number is the distance. */
export function wander(cave: Cave): Chooser {
  return ({ guesses }) => {
    if (guesses.length >= (cave.referee.hasStalled ? 2 : cave.untilDeath)) return undefined;
    return guesses.length % 3 === 1 ? guesses.at(-1) : pick(cave, cave.cells);
  };
}

/** Misses on purpose, and then tries the cell that was revealed and the cells that fit the distances. */
export function stalk(
  cave: Cave,
  model: PositionModel,
  miss: typeof nearMiss,
  missesAt: (revealed?: Cell) => number,
): Chooser {
  return (hunt) => {
    const { guesses } = hunt;
    const revealed = revealIn(hunt, model, cave)?.cell;
    const misses = missesAt(revealed);
    // A program that hangs when a game ends can still show its odds in games that are left unfinished.
    if (guesses.length >= (cave.referee.hasStalled ? Math.min(misses, 2) : misses + MAX_ATTEMPTS)) return undefined;
    const candidates = guesses.length === 0 ? [] : candidatesOf(hunt, model, cave);
    const suspects = [...(revealed ? [revealed] : []), ...(candidates.length < cave.cells.length ? candidates : [])];
    const untried = suspects.find((cell) => cave.has(cell) && !guesses.some((guess) => sameCell(guess, cell)));
    return (guesses.length >= misses && untried) || miss(cave, suspects.slice(0, 2));
  };
}

/** Finds a win that comes too easily. */
export function nearMiss(cave: Cave, suspects: readonly Cell[]): Cell {
  const anywhere = pick(cave, cave.cells);
  if (suspects[0] === undefined) return anywhere;
  const { x, y } = suspects[0];
  const beside = (value: number): number => (value + 1 < cave.rules.caveSize ? value + 1 : Math.max(0, value - 1));
  const inLine = [anywhere, anywhere, { x, y: anywhere.y }, { x: anywhere.x, y }];
  const options = [...inLine, { x: y, y: x }, { x: beside(x), y }, { x, y: beside(y) }];
  const wrong = options.filter((cell) => cave.has(cell) && !suspects.some((suspect) => sameCell(cell, suspect)));
  return wrong.length === 0 ? anywhere : pick(cave, wrong);
}

/** Lets such a program live to show its arrows. */
export function wideMiss(cave: Cave, suspects: readonly Cell[]): Cell {
  const isClearOf = (cell: Cell, { x, y }: Cell): boolean =>
    Math.abs(cell.x - x) > 1 && Math.abs(cell.y - y) > 1 && !sameCell(cell, { x: y, y: x });
  const clear = cave.cells.filter((cell) => suspects.every((suspect) => isClearOf(cell, suspect)));
  return clear.length === 0 ? nearMiss(cave, suspects) : pick(cave, clear);
}

function pick({ referee }: Cave, cells: readonly Cell[]): Cell {
  return cells[referee.dice.roll("cell", 0, cells.length - 1)] as Cell;
}
