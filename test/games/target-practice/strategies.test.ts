import { expect, test } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { playStrategy } from "../../../src/engine/play.js";
import { resolveRules } from "../../../src/engine/settings.js";
import { targetPractice } from "../../../src/games/target-practice/index.js";
import { sample } from "../../simulation/support.js";

test.each([
  { bearing: "compass", velocity: 60 },
  { bearing: "math", velocity: 60 },
  { velocity: 10_000, gravity: 0.1 },
])("a ballistic gunner in range never misses, with %j", (rules) => {
  const { rates, meanTurns } = sample(targetPractice, "ballistic", { ...rules, maxTargets: 1 });
  expect([rates[0].rate, meanTurns]).toEqual([1, 1]);
});

test("a larger aiming error takes more shots a hit, and firing at random the most", () => {
  const shotsPerHit = (strategy, aimError?) => {
    const { amounts, pers } = sample(targetPractice, strategy, {}, { options: { aimError } }).totals;
    return amounts.get(0) / pers.get(0);
  };
  expect(shotsPerHit("ballistic", 3)).toBeGreaterThan(1.5 * shotsPerHit("ballistic", 0));
  expect(shotsPerHit("random")).toBeGreaterThan(10 * shotsPerHit("ballistic", 3));
});

test("both gunners get the same layout, and another game gets another", () => {
  const rules = resolveRules(targetPractice);
  const layoutOf = (strategy, index) => {
    const variant = { game: targetPractice, rules, messages: targetPractice.messages };
    const player = targetPractice.strategies[strategy].prepare(rules, {});
    const { typed } = playStrategy(variant, new SeededDice(1), player, new SeededDice(1, index));
    return typed.slice(0, typed.indexOf("fire"));
  };
  expect(layoutOf("random", 3)).toEqual(layoutOf("ballistic", 3));
  expect(layoutOf("random", 3)).not.toEqual(layoutOf("random", 4));
});
