import { expect, test } from "vitest";
import { chanceOfAtLeast, chanceOfAtMost } from "../../src/statistics/binomial.js";

/** Each count's lower and upper tail for a chance of `ways` in `faces`, summed in whole numbers with no rounding. */
function exactTails(trials: number, ways: number, faces: number): [number, number][] {
  const total = BigInt(faces) ** BigInt(trials);
  const bits = (value: bigint) => value.toString(16).length * 4;
  const share = (part: bigint) => {
    const shift = bits(total) - bits(part);
    return (Number((part << BigInt(shift + 64)) / total) / 2 ** 64) * 2 ** -shift;
  };
  let [term, below] = [BigInt(faces - ways) ** BigInt(trials), 0n];
  return Array.from({ length: trials + 1 }, (_, count) => {
    const tails: [number, number] = [share(below + term), share(total - below)];
    below += term;
    term = (term * BigInt((trials - count) * ways)) / BigInt((count + 1) * (faces - ways));
    return tails;
  });
}

test.each([
  [1, 1, 2],
  [29, 1, 3],
  [60, 1, 1000],
  [200, 9, 10],
  [1340, 1, 10],
  [4000, 1, 6],
])("both tails of %i trials at %i in %i are exact to nine digits, down to 1e-300", (trials, ways, faces) => {
  const errors = exactTails(trials, ways, faces).flatMap((tails, count) =>
    [chanceOfAtMost, chanceOfAtLeast].map((chance, side) => {
      const found = chance(count, trials, ways / faces);
      return Math.abs(found - tails[side]) / Math.max(tails[side], 1e-300);
    }),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-9);
});

test("a million trials split evenly about their middle", () => {
  expect(chanceOfAtMost(500_000, 1_000_001, 0.5)).toBeCloseTo(0.5, 8);
});

test("what is certain or impossible has a chance of exactly 1 or 0", () => {
  expect([chanceOfAtMost(-1, 5, 0.5), chanceOfAtMost(4, 5, 1), chanceOfAtLeast(1, 5, 0)]).toEqual([0, 0, 0]);
  expect([chanceOfAtMost(0, 0, 0.5), chanceOfAtMost(0, 5, 0), chanceOfAtLeast(5, 5, 1)]).toEqual([1, 1, 1]);
});
