import fc from "fast-check";
import { expect, test } from "vitest";
import { vampireHunt } from "../../../src/games/vampire-hunt/index.js";
import { findDistance } from "../../../src/games/vampire-hunt/rules.js";
import { played, typeInto, typing, variantOf } from "../../support/typing.js";

const coordinate = fc.oneof(fc.nat(2), fc.integer({ min: -10_000, max: 10_000 }));
const point = fc.tuple(coordinate, coordinate);
const between = (a, b) => findDistance(...a, ...b);

test("findDistance takes x1, y1, x2, y2", () => {
  expect(findDistance(1, 2, 4, 6)).toBe(5);
  expect(findDistance(0, 0, 9, 9)).toBeCloseTo(12.7279, 4);
});

test("distance is symmetric, zero only at the same point, and obeys the triangle inequality", () => {
  fc.assert(
    fc.property(point, point, point, (a, b, c) => {
      expect(between(a, b)).toBe(between(b, a));
      expect(between(a, a)).toBe(0);
      expect(between(a, b) > 0).toBe(String(a) !== String(b));
      expect(between(a, c)).toBeLessThanOrEqual(between(a, b) + between(b, c) + 1e-9);
    }),
  );
});

test("any typed text leaves the hunt in a valid state", () => {
  fc.assert(
    fc.property(fc.nat(), typing(["0", "1", "3 4", "9 9", "10 0", ""]), (seed, lines) => {
      typeInto(variantOf(vampireHunt), seed, lines, (state, before) => {
        expect([state.victimX, state.victimY]).toEqual([before.victimX, before.victimY]);
        if (state.phase === "cheat" || before.phase === "cheat") return;
        expect(before.blood - state.blood).toBeGreaterThanOrEqual(0);
        expect(before.blood - state.blood).toBeLessThanOrEqual(2 * (state.turns - before.turns));
        expect(state.phase === "lost").toBe(state.blood <= 0);
        expect(state.phase === "won").toBe(state.distance === 0);
      });
    }),
  );
});

test("nonsense uses no draw and no turn, and neither does the bite draw an arrow", () => {
  // A second arrow would be out of range, and throw.
  const draws = { victimX: [1], victimY: [1], blood: [5], arrow: [2, 99] };
  const { transcript, outcome } = played(vampireHunt, "0|x|10 0|0 0|1 1", { draws });
  expect(outcome).toEqual({ winner: 0, turns: 2 });
  expect(transcript.match(/You have \d+/g)).toEqual(["You have 3"]);
});
