import { expect, test } from "vitest";
import { wilsonInterval } from "../../src/statistics/wilson.js";

test.each([
  [81, 263],
  [1, 29],
  [99_844, 100_000],
])("each end for %i of %i is 1.96 of its own standard errors from the rate", (successes, trials) => {
  const score = (end) => (successes / trials - end) / Math.sqrt((end * (1 - end)) / trials);
  const { low, high } = wilsonInterval(successes, trials);
  expect(score(low)).toBeCloseTo(1.959964, 5);
  expect(score(high)).toBeCloseTo(-1.959964, 5);
});

test("no successes and no failures reach exactly 0 and 1", () => {
  expect(wilsonInterval(0, 20)).toEqual({ low: 0, high: expect.closeTo(0.1611, 4) });
  expect(wilsonInterval(20, 20)).toEqual({ low: expect.closeTo(0.8389, 4), high: 1 });
});
