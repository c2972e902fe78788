import { execa } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { javaSeed, myRand, SeededDice, STREAM, valueAt } from "../../src/engine/dice.js";
import { JavaRandom } from "../../src/engine/java-random.js";
import { ScriptedDice } from "../../src/engine/scripted-dice.js";
import { testWith } from "../support/tools.js";
import { scratch } from "../support/workspace.js";

const take = (count, next) => Array.from({ length: count }, () => next());
const fractions = (count, dice) => take(count, () => dice.fraction());
const low = fc.integer({ min: -1000, max: 1000 });

test("the seeded stream is pinned", () => {
  expect({
    game: fractions(3, new SeededDice(1)),
    later: fractions(1, new SeededDice(2 ** 40, 2 ** 33)),
    strategy: fractions(1, new SeededDice(1, 0, STREAM.strategy)),
    grader: fractions(1, new SeededDice(1, 0, STREAM.grader)),
    javaSeed: javaSeed(1, 0),
  }).toEqual({
    game: [0.2776849547263158, 0.7872620967427938, 0.9517366732103512],
    later: [0.5224584884818916],
    strategy: [0.17157869142633098],
    grader: [0.8163620146049744],
    javaSeed: 104233865861782,
  });
});

testWith("javac")("the generator is java.util.Random", async () => {
  const source = `public class Doubles { public static void main(String[] seeds) {
    for (String seed : seeds) {
      java.util.Random random = new java.util.Random(Long.parseLong(seed));
      for (int i = 0; i < 200; i++) System.out.println((long) (random.nextDouble() * (1L << 53)));
    } } }`;
  const cwd = scratch({ "Doubles.java": source });
  const raw = [0, 1, 42, 2 ** 24, 2 ** 32 - 1, 2 ** 48 - 1];
  const games = fc.sample(fc.tuple(fc.maxSafeNat(), fc.nat()), 20);
  await execa("javac", ["Doubles.java"], { cwd });
  const seeds = [...raw, ...games.map(([seed, index]) => javaSeed(seed, index))];
  const { stdout } = await execa("java", ["-cp", ".", "Doubles", ...seeds.map(String)], { cwd, lines: true });
  const ours = [
    ...raw.flatMap((seed) => {
      const random = new JavaRandom().setSeed(Math.floor(seed / 2 ** 24), seed % 2 ** 24);
      return take(200, () => random.nextDouble());
    }),
    ...games.flatMap(([seed, index]) => fractions(200, new SeededDice(seed, index))),
  ];
  expect(ours).toEqual(stdout.map((line) => Number(line) / 2 ** 53));
});

test("neighbouring seeds start far apart", () => {
  const firsts = Array.from({ length: 100 }, (_, seed) => new SeededDice(seed).roll("x", 0, 9));
  expect(new Set(firsts).size).toBe(10);
});

test("draws stay in bounds and reach both ends", () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), low, fc.nat(12), (seed, from, span) => {
      const dice = new SeededDice(seed);
      const values = take(400, () => myRand(from, from + span, dice));
      expect(values.every(Number.isInteger)).toBe(true);
      expect([Math.min(...values), Math.max(...values)]).toEqual([from, from + span]);
    }),
  );
});

test("myRand is even, works without dice, and refuses a bad range", () => {
  const dice = new SeededDice(1);
  const counts = [0, 0, 0, 0, 0, 0];
  for (const value of take(60_000, () => myRand(5, 10, dice))) counts[value - 5]++;
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(400);
  expect(new Set(take(200, () => myRand(0, 1)))).toEqual(new Set([0, 1]));
  expect(() => myRand(2, 1)).toThrow(RangeError);
  expect(() => myRand(0.5, 1)).toThrow(RangeError);
});

test("a scripted value's fraction gives that value, and uses up none of the stream", () => {
  fc.assert(
    fc.property(fc.nat(), low, fc.nat(500), fc.nat(500), (seed, from, below, above) => {
      const dice = new ScriptedDice(seed, { a: [from + below] });
      expect(dice.roll("a", from, from + below + above)).toBe(from + below);
      expect(valueAt(dice.fractions[0], from, from + below + above)).toBe(from + below);
      expect(dice.roll("a", 0, 1e6)).toBe(new SeededDice(seed).roll("a", 0, 1e6));
    }),
  );
});

test("a chance happens at or below its percentage", () => {
  const dice = new ScriptedDice(1, { luck: [5, 6] });
  expect([dice.chance("luck", 5), dice.chance("luck", 5)]).toEqual([true, false]);
});
