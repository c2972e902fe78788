import { countBy } from "../statistics/tally.js";

export interface RankedPair {
  /** Places in the list of programs, the earlier first. */
  a: number;
  b: number;
  /** The share of the two programs' fingerprints that both have, from 0 to 1. */
  similarity: number;
}

export interface Ranking {
  /** The most alike first. */
  pairs: RankedPair[];
  /** The fingerprints that did not count. */
  ignored: ReadonlySet<number>;
}

/** Two programs with only a line or two of their own can agree by chance, so each counts as at least this long. */
const FEWEST_FINGERPRINTS = 12;
const MAX_PAIRS = 10_000;

/**
 * Dolos's measure, summed over an index of the fingerprints. Its own `allPairs` also aligns each pair, which is too slow
 * and too large for the half million pairs of a class of 1,000.
 */
export function rankPairs(programs: readonly (readonly number[])[], starterHashes: readonly number[]): Ranking {
  const counted = programs.map((hashes) => countBy(hashes, (hash) => hash));
  const holders = new Map<number, { program: number; times: number }[]>();
  for (const [program, counts] of counted.entries()) {
    for (const [hash, times] of counts) {
      const list = holders.get(hash) ?? [];
      holders.set(hash, list);
      list.push({ program, times });
    }
  }
  const common = [...holders].flatMap(([hash, { length }]) => (isMostOf(length, programs.length) ? hash : []));
  const ignored = new Set([...starterHashes, ...common]);
  const sizes = programs.map((hashes) =>
    Math.max(FEWEST_FINGERPRINTS, hashes.filter((hash) => !ignored.has(hash)).length),
  );

  const pairs: RankedPair[] = [];
  const covered = new Uint32Array(programs.length);
  for (const [a, counts] of counted.entries()) {
    covered.fill(0);
    for (const [hash, times] of counts) {
      if (ignored.has(hash)) continue;
      // Ten like lines in one program do not all match a single one in the other.
      for (const other of holders.get(hash) ?? []) {
        covered[other.program] = (covered[other.program] as number) + 2 * Math.min(times, other.times);
      }
    }
    for (let b = a + 1; b < programs.length; b++) {
      const similarity = (covered[b] as number) / ((sizes[a] as number) + (sizes[b] as number));
      if (similarity > 0) pairs.push({ a, b, similarity });
    }
    if (pairs.length > 4 * MAX_PAIRS) keepMostAlike(pairs);
  }
  keepMostAlike(pairs);
  return { pairs, ignored };
}

/** In a very small class, two or three copies would be "most of it", and hide themselves. */
function isMostOf(count: number, all: number): boolean {
  return count > all / 2 && (count > 3 || (count === 3 && all === 3));
}

function keepMostAlike(pairs: RankedPair[]): void {
  pairs.sort((one, other) => other.similarity - one.similarity || one.a - other.a || one.b - other.b);
  pairs.splice(MAX_PAIRS);
}
