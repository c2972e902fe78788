import fc from "fast-check";
import { expect, test } from "vitest";
import { SeededDice, STREAM } from "../../src/engine/dice.js";
import {
  allows,
  fill,
  parseTypedLine,
  promptFor,
  promptIn,
  type Range,
  randomLine,
  stepOf,
} from "../../src/solution/inputs.js";

test.each([
  ["{1..100}", "1", "100"],
  ["{ -5 .. -1 }", "-5", "-1"],
  ["{0.5..20.00}", "0.50", "20.00"],
  ["{0.07..0.29}", "0.07", "0.29"],
  ["{A..C}{1..3}", "A1", "C3"],
  ["bet {7..7} on {a..z}", "bet 7 on a", "bet 7 on z"],
  ["{yes} wait...", "{yes} wait...", "{yes} wait..."],
  ["", "", ""],
])("%j runs from %j to %j", (written, first, last) => {
  const line = parseTypedLine(written);
  expect([fill(line, ({ low }) => low), fill(line, ({ high }) => high)]).toEqual([first, last]);
});

test.each([
  "{1..}",
  "{..9}",
  "{9..1}",
  "{1-9}",
  "{1...9}",
  "{a..9}",
  "{A..z}",
  "{aa..zz}",
  "{1..5..2}",
  "{1..9999999999999}",
])("%s is refused, with examples of a range", (written) => {
  expect(() => parseTypedLine(`go ${written}`)).toThrow(`${written} is not a range. Write both ends`);
});

test.each([
  ["{1..9", /lacks a brace/],
  ["1..9}", /lacks a brace/],
  ["1\n2", /line break\. List each line apart/],
])("%j is refused", (written, message) => {
  expect(() => parseTypedLine(written)).toThrow(message);
});

test("a line allows just what it can be filled in to give", () => {
  const line = parseTypedLine("{a..c}{1..12} {0.50..2.00}");
  const allowed = ["a1 0.50", "c12 2.00"];
  const others = ["d1 0.50", "a13 0.50", "a01 0.50", "a1 0.5", "a1 0.49", "a1 0.50 ", "a1", ""];
  expect([...allowed, ...others].filter((text) => allows(line, text))).toEqual(allowed);
});

test("a random line is always one that its ranges allow, even where they touch", () => {
  const range = fc
    .tuple(fc.integer({ min: -999, max: 999 }), fc.nat(999), fc.nat(3))
    .map(
      ([low, span, decimals]) =>
        `{${[low, low + span].map((end) => (end / 10 ** decimals).toFixed(decimals)).join("..")}}`,
    );
  const pieces = fc.array(fc.oneof(range, fc.constantFrom("{a..z}", " ", ",", "go")), { maxLength: 4 });
  fc.assert(
    fc.property(pieces, fc.nat(), (written, seed) => {
      const line = parseTypedLine(written.join(""));
      expect(allows(line, randomLine({ key: "*", lines: [line] }, new SeededDice(seed, 0, STREAM.strategy)))).toBe(
        true,
      );
    }),
  );
});

test("each listed line is as likely as the next, however many values it has", () => {
  const prompt = { key: "*", lines: ["quit", "{1..4}"].map(parseTypedLine) };
  const dice = new SeededDice(1, 0, STREAM.strategy);
  const typed = Array.from({ length: 4000 }, () => randomLine(prompt, dice));
  expect(new Set(typed)).toEqual(new Set(["quit", "1", "2", "3", "4"]));
  expect(typed.filter((line) => line === "quit").length / typed.length).toBeCloseTo(0.5, 1);
});

test("a value has a step only if it falls on one, within the range", () => {
  const range = parseTypedLine("{0.0..2.0}").parts[0] as Range;
  expect(["0", "1.1", "2.00"].map((text) => stepOf(range, text))).toEqual([0, 11, 20]);
  for (const text of ["1.15", "2.1", "-0.1", "", "a"]) expect(stepOf(range, text), text).toBeUndefined();
});

test.each([
  ["Too low.\nYour guess: ", "Your guess:"],
  ["Your move\n> \n", "Your move >"],
  ["3 + 4 = ", "3 + 4 ="],
  ["", ""],
])("the prompt in %j is %j", (output, prompt) => {
  expect(promptIn(output)).toBe(prompt);
});

test.each([
  ["whatever its case and spacing", ["your bet"], "YOUR   Bet: ", "your bet"],
  ["by the first key that fits", ["bet again", "bet"], "Bet again? ", "bet again"],
  ["before the key for any prompt", ["*", "bet"], "Bet: ", "bet"],
  ["by the key for any prompt, failing that", ["*", "bet"], "Name: ", "*"],
  ["above a list of choices", ["choose"], "Choose:\n1. Tea\n2. Coffee\n> ", "choose"],
  ["never above another question", ["bet"], "Your bet is lost.\nName: ", undefined],
])("a prompt is found %s", (_how, keys, output, key) => {
  const inputs = keys.map((one) => ({ key: one, lines: [] }));
  expect(promptFor(inputs, output)?.key).toBe(key);
});
