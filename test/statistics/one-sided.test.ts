import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOfLonely } from "../../src/statistics/one-sided.js";

/** Over every way to halve the pool: the share in which `lonely` or more of the second half have outcomes of their own. */
function exactChance(totals: number[], lonely: number): number {
  const size = totals.reduce((sum, total) => sum + total, 0) / 2;
  const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  const ways = ([total, ...rest]: number[], room: number, wanted: number): number => {
    if (total === undefined) return Number(room === 0 && wanted <= 0);
    let count = 0;
    for (let taken = 0; taken <= Math.min(total, room); taken++)
      count += choose(total, taken) * ways(rest, room - taken, taken === total ? wanted - total : wanted);
    return count;
  };
  return ways(totals, size, lonely) / choose(2 * size, size);
}

const pools = fc
  .array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 7 })
  .filter((totals) => totals.reduce((sum, total) => sum + total) % 2 === 0);

test("the bound is never below the exact chance, nor above 1", () => {
  expect(exactChance([2, 2], 2)).toBeCloseTo(1 / 3);
  fc.assert(
    fc.property(pools, fc.nat(14), (totals, lonely) => {
      expect(chanceOfLonely(totals, lonely)).toBeGreaterThanOrEqual(exactChance(totals, lonely));
      expect(chanceOfLonely(totals, lonely)).toBeLessThanOrEqual(1);
    }),
  );
});

test("more lonely results are never likelier", () => {
  fc.assert(
    fc.property(pools, fc.nat(30), (totals, lonely) => {
      expect(chanceOfLonely(totals, lonely + 1)).toBeLessThanOrEqual(chanceOfLonely(totals, lonely));
    }),
  );
});

test("a common result that the first sample lacks is far beyond one in a million, and a rare one is not", () => {
  expect(chanceOfLonely([970, 970, 60], 60)).toBeLessThan(1e-9);
  expect(chanceOfLonely([998, 999, 3], 3)).toBeGreaterThan(0.1);
});

test("where no result repeats, a whole sample of lonely ones is no evidence", () => {
  expect(chanceOfLonely(Array(2000).fill(1), 1000)).toBe(1);
});

test("very large counts do not overflow", () => {
  expect(chanceOfLonely([1e6, 1e6], 10)).toBeCloseTo(Math.exp(-6.5), 6);
});
