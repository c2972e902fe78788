import fc from "fast-check";
import { expect, test } from "vitest";
import { targetPractice } from "../../../src/games/target-practice/index.js";
import { contains, impactOf } from "../../../src/games/target-practice/physics.js";
import { played, typeInto, typing, variantOf } from "../../support/typing.js";

const { rules } = variantOf(targetPractice);
const from = { x: 50, y: 50 };

test.each([
  [{}, 45, 70, { x: 165, y: 165 }],
  [{ velocity: 90, gravity: 32 }, 45, 70, { x: 165, y: 165 }],
  [{}, 0, 45, { x: 50, y: 305 }],
  [{}, 180, 45, { x: 50, y: -205 }],
  [{}, 270, 45, { x: -205, y: 50 }],
  [{ bearing: "math" }, 0, 45, { x: 305, y: 50 }],
  [{}, 225, 90, { x: 50, y: 50 }],
])("under %j, bearing %d and declination %d land on %j", (changes, bearing, declination, impact) => {
  expect(impactOf({ ...rules, ...changes }, from, { bearing, declination })).toEqual(impact);
});

test("an impact just below 0 is 0, not -0", () => {
  expect(impactOf(rules, { x: 0, y: 0 }, { bearing: -0.1, declination: 45 }).x).toBe(0);
});

test("edges count, whatever the order of the corners", () => {
  const target = { first: { x: 10, y: 0 }, second: { x: 0, y: 5 } };
  const row = [-1, 0, 10, 11].map((x) => contains(target, { x, y: 5 }));
  expect(row).toEqual([false, true, true, false]);
});

test("shots and capacities hold, whatever is typed", () => {
  const adding = ["add|target|100|100|200|200", "add|target|-9|-9|-5|-5", "add|cannon|50|50|2", "add|cannon|0|0|1"];
  const lines = typing([...adding, "fire|0|45|70", "fire|1|0|5", "fire|-1", "fire|7"]);
  const shotsOf = (cannons) => cannons.reduce((sum, { shots }) => sum + shots, 0);
  const limit = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(limit, limit, lines, (maxTargets, maxCannons, typed) => {
      typeInto(variantOf(targetPractice, { maxTargets, maxCannons }), 1, typed, (state, before) => {
        const { targets, cannons } = state;
        expect([targets.length <= maxTargets, cannons.length <= maxCannons]).toEqual([true, true]);
        expect(cannons.every(({ shots }) => Number.isInteger(shots) && shots >= 0)).toBe(true);
        const spent = shotsOf(before.cannons) - shotsOf(cannons.slice(0, before.cannons.length));
        expect(spent).toBe(state.shotsFired - before.shotsFired);
        expect(before.targets.every(({ hit }, number) => !hit || targets[number].hit)).toBe(true);
      });
    }),
  );
});

test.each([
  ["exit", null],
  ["add|cannon|0|0|1|fire|0|0|45", null],
  ["add|target|100|100|200|200|add|cannon|50|50|1|fire|0|45|70", 0],
])("%s ends the game with the winner %s", (input, winner) => {
  const { outcome, typed } = played(targetPractice, input);
  expect([outcome.winner, typed.join("|")]).toEqual([winner, input]);
});
