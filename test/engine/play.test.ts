import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInGames } from "../../src/games/index.js";
import { targetPractice } from "../../src/games/target-practice/index.js";
import { vampireHunt } from "../../src/games/vampire-hunt/index.js";
import { played, typeInto, typing, variantOf } from "../support/typing.js";

test.each(builtInGames)("the same seed and input give the same $name transcript", (game) => {
  const lines = typing(["0", "3 4", "add|cannon|0|0|9", "fire|0|10|20", "A|b|B|e|quit", "a|A", "a|B"]);
  fc.assert(
    fc.property(fc.maxSafeNat(), lines, (seed, typed) => {
      const play = () => typeInto(variantOf(game), seed, typed, () => {});
      expect(play()).toBe(play());
    }),
    { numRuns: 30 },
  );
});

test("numbers may come on one line or on several", () => {
  const draws = { victimX: [3], victimY: [4] };
  for (const input of ["0|3 4", "0|3||4", "0 3 4", " 0\t|  3\t4 "]) {
    expect(played(vampireHunt, input, { draws }).outcome).toEqual({ winner: 0, turns: 1 });
  }
});

test("a game notes where each line was typed, and which messages it printed", () => {
  const { transcript, typed, typedAt, shown } = played(targetPractice, "dance|exit");
  expect(typedAt.map((offset) => transcript.slice(offset).split("\n")[0])).toEqual(typed);
  expect([shown.has("unknownCommand"), shown.has("cannotAdd")]).toEqual([true, false]);
});

test("input past a limit is refused", () => {
  expect(() => played(vampireHunt, "x".repeat(10_001))).toThrow("limit of 10000 characters");
  expect(() => played(vampireHunt, "x|".repeat(20_001))).toThrow("limit of 20000 typed lines");
  expect(() => played(targetPractice, `${"x ".repeat(5000)}|`.repeat(30))).toThrow("limit of 8000000 characters");
});
