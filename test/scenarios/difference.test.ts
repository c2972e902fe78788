import fc from "fast-check";
import { expect, test } from "vitest";
import { addExchange, startTranscript } from "../../src/engine/transcript.js";
import { rowsOf, withoutSpareRows } from "../../src/scenarios/compare.js";
import { differenceFrom } from "../../src/scenarios/difference.js";

const compare = (expected, actual, free = false) => differenceFrom(rowsOf(expected), startTranscript(actual), free);

test("a difference has its line, its column, the input before it and a caret", () => {
  const game = startTranscript("Guess? ");
  addExchange(game, "1", "You are 4.50 away.\nGuess? ");
  addExchange(game, "2", "Won.\n");
  expect(differenceFrom(rowsOf("Guess? 1\nYou are 4.00 away.\nGuess? 2\nWon.\n"), game)).toEqual({
    line: 2,
    column: 11,
    expected: "You are 4.00 away.",
    actual: "You are 4.50 away.",
    input: ["1"],
    diff: ["  Guess? 1", "- You are 4.00 away.", "+ You are 4.50 away.", `${" ".repeat(12)}^`, "  Guess? 2"],
  });
});

test("an added or a dropped line shows as just that", () => {
  expect(compare("a\nb\n", "a\nbanner\nb\n").diff).toEqual(["  a", "+ banner", "  b"]);
  expect(compare("a\nb\n", "a\n")).toMatchObject({ line: 2, column: 1, actual: null, diff: ["  a", "- b"] });
  expect(compare("a\n", "a\nb\n")).toMatchObject({ line: 2, expected: null, actual: "b" });
});

test("the caret allows for a long line and for control characters", () => {
  const start = `${"x".repeat(500)}\x1b`;
  const [, actual, caret] = compare(`${start}A`, `${start}B${"y".repeat(9000)}`).diff;
  expect([actual[caret.indexOf("^")], actual.length < 200, actual.includes("\x1b")]).toEqual(["B", true, false]);
});

test.each([
  ["a b\n", "a b  \n\n", true, true],
  ["  a\n", "\u00a0\u00a0a", true, true],
  ["a\n\nb\n", "a\nb\n", false, true],
  ["a.\n    b\n", "a. b\n", false, true],
  ["a.\nb\n", "\na.b", false, true],
  ["a | b\n", "a    | b\n", false, true],
  ["a b\n", "ab\n", false, false],
  ["a\n", "A\n", false, false],
])("%j matches %j: %s, and with free line breaks: %s", (expected, actual, exact, free) => {
  expect([!compare(expected, actual), !compare(expected, actual, true)]).toEqual([exact, free]);
});

test("spare blank rows are dropped, and lines keep their numbers", () => {
  const rows = withoutSpareRows(rowsOf("\na\n\nb\n\n\nc"), rowsOf("a\nb\n\nc"));
  expect(rows.map(({ number }) => number)).toEqual([2, 4, 5, 7]);
});

test("any text matches itself, and not itself with a word added", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "binary" })), fc.boolean(), (lines, free) => {
      const text = lines.join("\n");
      expect(compare(text, text, free)).toBeUndefined();
      expect(compare(text, `${text}word`, free)).toBeDefined();
    }),
  );
});
