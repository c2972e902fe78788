import fc from "fast-check";
import { expect, test } from "vitest";
import { ClauseReader, stem, wordsOf } from "../../../src/referee/read/clauses.js";
import { MAX_FIGURES } from "../../../src/referee/read/sentences.js";
import { agree } from "../../../src/referee/read/values.js";

const parse = (line: string, reader = new ClauseReader()) => reader.parse(line);
const keysIn = (line: string, reader?: ClauseReader) =>
  parse(line, reader).flatMap(({ values }) => values.map(({ key }) => key));

test.each([
  ["Too low. Try again! Ready? Go", ["Too low.", "Try again!", "Ready?", "Go"]],
  ["It costs 2.50 today.", ["It costs 2.50 today."]],
  ["1. Add a coin", ["1. Add a coin"]],
  ["Rolling... done", ["Rolling... done"]],
  ["=========", []],
])("%j is cut into %j", (line, texts) => {
  expect(parse(line).map(({ text }) => text)).toEqual(texts);
});

test.each([
  ["You have 1 try.", "you have 3 TRIES"],
  ["There is an box", "There are a boxes"],
  ["2 guess(es) left", "1 guess left"],
  ["You didn't win", "You did not win!"],
  ["Ace ♠", "ace spades"],
])("%j has the form of %j", (one, other) => {
  expect(parse(one)[0].form).toBe(parse(other)[0].form);
});

test.each([
  ["Total: 1,234,567.50", ["1234567.5"]],
  ["At 3,4 and 10,20", ["3", "4", "10", "20"]],
  ["Balance: -$5.00", ["-5"]],
  ["From -3 to .5", ["-3", "0.5"]],
  ["About 1.0E-4", ["0.0001"]],
  ["Agent 007 has -0", ["7", "0"]],
  ["What is 7 - 2", ["7", "-", "2"]],
  ["What is 7 - -2", ["7", "-", "-2"]],
  ["3 x 4, 3 times 4, 3×4", ["3", "*", "4", "3", "*", "4", "3", "*", "4"]],
  ["8 divided by 2", ["8", "/", "2"]],
  ["Rolled 3 times today", ["3"]],
  ["Word: t _ _ T", ["t__t"]],
  ["Word: t__t", ["t__t"]],
])("the values of %j are %j", (line, keys) => {
  expect(keysIn(line)).toEqual(keys);
});

test("any whole number is read back, with or without separators", () => {
  fc.assert(
    fc.property(fc.integer(), fc.boolean(), (number, useGrouping) => {
      const [{ form, values }] = parse(`Score: ${number.toLocaleString("en-US", { useGrouping })}.`);
      expect([form, values.map((value) => value.number)]).toEqual(["score #", [number]]);
    }),
  );
});

test("any text gives one value for each blank", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab x_*-.,?#$ 019♠é"), maxLength: 40 });
  fc.assert(
    fc.property(text, fc.boolean(), (line, masks) => {
      const clauses = parse(`Turn 1 ${line}`, new ClauseReader(new Set(["a"]), masks));
      expect(clauses.map(({ form }) => form.split("#").length - 1)).toEqual(clauses.map(({ values }) => values.length));
    }),
  );
});

test("a data word is a value, which the literal form keeps", () => {
  const [clause] = parse("You drew the 9 of Hearts", new ClauseReader(new Set(["heart"])).fresh());
  expect(clause).toMatchObject({
    form: "you drew the # of #",
    literal: "you drew the # of heart",
    values: [{ number: 9 }, { text: "Hearts", key: "heart" }],
  });
  expect(wordsOf(clause.form)).toEqual(["you", "drew", "the", "of"]);
});

test.each(["Word: t**t", "Word: t--t", "Word: t * * t"])("%j is a mask only on request", (line) => {
  expect(keysIn(line, new ClauseReader(new Set(), { masks: true }))).toEqual(["t__t"]);
  expect(keysIn(line)).toEqual([]);
});

test("a flood of numbers is cut short", () => {
  expect(keysIn("7 ".repeat(5000))).toHaveLength(MAX_FIGURES);
});

test("a stem drops a plural, and leaves short words and a double s alone", () => {
  const stems = {
    coins: "coin",
    tries: "try",
    matches: "match",
    guesses: "guess",
    ties: "tie",
    pass: "pass",
    yes: "yes",
  };
  expect(Object.keys(stems).map(stem)).toEqual(Object.values(stems));
});

test.each([
  ["5", "5.00", 0, true],
  ["3.3", "3.333", 0, true],
  ["3.4", "3.333", 0, false],
  ["3.33", "3.34", 0, false],
  ["3.33", "3.34", 0.01, true],
  ["3.33", "3.35", 0.01, false],
  ["1234.567871", "1234.567890", 0, true],
  ["$0.85", "85 cents", 0, true],
  ["$0.85", "85", 0, true],
  ["0.85", "85", 0, false],
  ["$0.85", "86 cents", 0, false],
  ["$1.00", "$100.00", 0, false],
  ["t__t", "t_st", 9, false],
])("%s and %s within %d agree: %s", (one, other, tolerance, expected) => {
  const [a, b] = [one, other].map((text) => parse(text)[0].values[0]);
  expect([agree(a, b, tolerance), agree(b, a, tolerance)]).toEqual([expected, expected]);
});

test.each([
  ["K of hearts", ["king", "heart"]],
  ["K♥", ["king", "heart"]],
  ["Six of Hearts", ["6", "heart"]],
  ["A heart, and six more", ["heart"]],
])("the card in %j is read by its plain name", (line, keys) => {
  expect(keysIn(line, new ClauseReader(new Set(["ace", "king", "heart"])))).toEqual(keys);
});

test.each([
  ["You got 80%", true],
  ["You got 80 percent", true],
  ["What is 80 % 7", undefined],
])("the first number of %j is a percentage: %s", (line, expected) => {
  expect(parse(line)[0].values[0].isPercent).toBe(expected);
});

test.each(["NaN", "-nan", "inf", "Infinity"])("%s stands where a number would", (text) => {
  expect(parse(`The mean is ${text}`)).toMatchObject([{ form: "the mean is #", literal: "the mean is #" }]);
});

test.each([
  ["Quater: 5, Nickle: 2", ["quarter", "5", "nickel", "2"]],
  ["Today is Mon", ["monday"]],
  ["You hold KH and 10S", ["king", "heart", "10", "spade"]],
  ["You hold TH and K-S", ["10", "heart", "king", "spade"]],
  ["The word was quater", []],
  ["Add or Delete?", []],
])("%j has the values %j", (line, keys) => {
  const words = ["quarter", "nickel", "monday", "king", "heart", "spade", "club", "diamond", "added", "deleted"];
  expect(keysIn(line, new ClauseReader(new Set(words)).fresh(new Set(["add"])))).toEqual(keys);
});

test("the minutes of a time keep their leading zero", () => {
  const minutes = (line: string) => parse(line)[0].values.at(-1);
  expect(agree(minutes("It is 2:05"), minutes("Time: 2:5"))).toBe(false);
  expect(agree(minutes("It is 2:05"), minutes("2 hours and 5"))).toBe(true);
});

test("dashes between two letters stand for letters to find, though the two make a word", () => {
  expect(keysIn("Word: t---t-", new ClauseReader(new Set(["tt"]), { masks: true }))).toEqual(["t___t_"]);
  expect(keysIn("_ _ t t _ _", new ClauseReader(new Set(["tt"]), { masks: true }))).toEqual(["__tt__"]);
});

test.each(["['t', '_', '_', 't']", "[t, -, -, t]"])("the list %s is a word with gaps", (line) => {
  expect(keysIn(line, new ClauseReader(new Set(), { masks: true }))).toEqual(["t__t"]);
});

test("a dash that touches only the next number is its sign, unless the homework sets sums", () => {
  expect(keysIn("Sorted: -100 -45 3")).toEqual(["-100", "-45", "3"]);
  expect(keysIn("What is 9 -4?", new ClauseReader(new Set(), { sums: true }))).toEqual(["9", "-", "4"]);
  expect(keysIn("What is 9 - -4?", new ClauseReader(new Set(), { sums: true }))).toEqual(["9", "-", "-4"]);
});
