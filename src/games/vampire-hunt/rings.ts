import { distanceKey } from "./candidates.js";
import { type Cell, findDistance } from "./rules.js";

/** A second guess, and how many cells of the ring it leaves for a fourth guess. */
interface Probe {
  cell: Cell;
  unresolved: number;
}

/**
 * The cells at one distance from the first guess. Two circles meet in at most two points, so any second guess leaves
 * one cell or two, and only two guesses can be the best: the one on the ring that leaves fewest pairs, or the one off it.
 */
export interface Ring {
  size: number;
  on: Probe;
  /** Absent when no cell off the ring leaves fewer pairs. */
  off: Probe | undefined;
}

/** The rings around `centre`, by `distanceKey`. */
export function ringsAround(centre: Cell, cave: readonly Cell[]): Map<number, Ring> {
  const members = new Map<number, Cell[]>();
  for (const cell of cave) {
    const key = keyBetween(centre, cell);
    if (key !== 0 && members.get(key)?.push(cell) === undefined) members.set(key, [cell]);
  }
  const rings = new Map<number, Ring>();
  for (const [key, cells] of members) {
    const on = bestProbe(cells, cells, Number.POSITIVE_INFINITY) as Probe;
    rings.set(key, { size: cells.length, on, off: bestProbe(cells, cave, on.unresolved) });
  }
  return rings;
}

function keyBetween(a: Cell, b: Cell): number {
  return distanceKey(findDistance(a.x, a.y, b.x, b.y));
}

function bestProbe(ring: readonly Cell[], choices: readonly Cell[], toBeat: number): Probe | undefined {
  let best: Probe | undefined;
  let least = toBeat;
  for (let index = 0; index < choices.length && least > 0; index++) {
    const cell = choices[index] as Cell;
    const keys = ring.map((member) => keyBetween(cell, member));
    const unresolved = keys.reduce((count, key, place) => count + (keys.indexOf(key) < place ? 1 : 0), 0);
    if (unresolved >= least) continue;
    best = { cell, unresolved };
    least = unresolved;
  }
  return best;
}
