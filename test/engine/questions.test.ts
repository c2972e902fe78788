import { expect, test } from "vitest";
import { askNumber, BLANK_LINE } from "../../src/index.js";

const question = { prompt: { message: "prompt" } };

/** The complaint at each of `words`. */
function complaints(asking, words) {
  return words.map(asking.next().value.complain);
}

test("askNumber with no range takes any whole number, and asks again at anything else", () => {
  const asking = askNumber(question);
  expect(complaints(asking, ["-7", "123456", "1.5", "x", "9".repeat(400)])).toEqual([
    undefined,
    undefined,
    BLANK_LINE,
    BLANK_LINE,
    BLANK_LINE,
  ]);
  expect(asking.next(["-7"]).value).toBe(-7);
});

test("a range may have one end", () => {
  const bad = { message: "bad" };
  expect(complaints(askNumber(question, { min: 1 }, bad), ["0", "1", "99"])).toEqual([bad, undefined, undefined]);
});
