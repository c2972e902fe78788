import { expect, test } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { judgeUniform, uniformDrawsNeeded } from "../../../src/referee/odds/bias.js";
import { chanceOfAtLeast, chanceOfAtMost } from "../../../src/statistics/binomial.js";
import { range } from "../../../src/statistics/tally.js";

const claim = { subject: "It", unit: "draws", low: 5, high: 10 };
const drawsOf = (seed, count, draw) => {
  const dice = new SeededDice(seed);
  return range(1, count).map(() => draw(dice));
};

test("far tails are not rounded to 0", () => {
  expect(chanceOfAtLeast(200, 200, 0.1) / 1e-200).toBeCloseTo(1, 6);
  expect(chanceOfAtMost(0, 200, 0.9) / 1e-200).toBeCloseTo(1, 6);
  expect(chanceOfAtLeast(2, 3, 0.5)).toBeCloseTo(0.5, 12);
});

test("fair dice fail no more often than the level allows", () => {
  const failures = range(1, 1000).filter((seed) =>
    judgeUniform(
      drawsOf(seed, 300, (dice) => dice.roll("", 5, 10)),
      claim,
      0.05,
    ),
  );
  expect(failures.length).toBeGreaterThan(10);
  expect(failures.length).toBeLessThan(60);
});

test.each([
  ["a missing end value", (dice) => dice.roll("", 5, 9), /never 10/],
  ["a value out of range", (dice) => dice.roll("", 5, 11), /sometimes 11/],
  ["Math.round's bias", (dice) => 5 + Math.round(dice.fraction() * 5), /where fair dice give/],
])("the planned number of draws catches %s", (_, draw, message) => {
  for (const seed of range(1, 30)) {
    expect(judgeUniform(drawsOf(seed, uniformDrawsNeeded(5, 10, 1e-7), draw), claim, 1e-7).message).toMatch(message);
  }
});

test("draws that could not be read count in the program's favour", () => {
  const draws = drawsOf(1, 3000, (dice) => dice.roll("", 5, 10));
  expect(
    judgeUniform(
      draws.filter((value) => value !== 5),
      claim,
      1e-7,
    ),
  ).toBeDefined();
  expect(
    judgeUniform(
      draws.map((value) => (value === 5 ? undefined : value)),
      claim,
      1e-7,
    ),
  ).toBeUndefined();
});
