import { expect, test } from "vitest";
import { isImplausible } from "../../src/simulation/results.js";

test.each([
  [0.505, 0.5, 100_000, false],
  [0.515, 0.5, 100_000, true],
  [0.00001, 1e-9, 100_000, false],
  [0.99999, 1, 100_000, true],
  [1, 1, 100_000, false],
  [0, 0, 100_000, false],
  [0, 0.9, 1, false],
  [0, undefined, 100_000, false],
])("a rate of %f against %f in %i games is implausible: %s", (rate, exact, games, expected) => {
  expect(isImplausible({ rate, exact }, games)).toBe(expected);
});
