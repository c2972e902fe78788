import { expect, test } from "vitest";
import { evidenceLines } from "../../src/reports/evidence-text.js";

const beside = (lines, marked, expected) => evidenceLines({ index: 0, lines, marked, expected });

test("the marked lines are level, whatever the width of tabs, escapes and emoji", () => {
  expect(beside(["Hi 🎲", "a\tb\x1b", "Lower", "Next?"], 2, { lines: ["Guess: 4", "Higher"], marked: 1 })).toEqual([
    "    Your program       The solution",
    "  | Hi 🎲",
    "  | a       b\\x1b    | Guess: 4",
    ">>| Lower          >>| Higher",
    "  | Next?",
  ]);
});

test("sides that are too wide stand one above the other", () => {
  const long = "x".repeat(50);
  expect(beside([long], 0, { lines: ["First", long], marked: 1 })).toEqual([
    "    Your program",
    `>>| ${long}`,
    "    The solution",
    "  | First",
    `>>| ${long}`,
  ]);
});

test("what comes long before the difference is left out", () => {
  const lines = ["y".repeat(150), ...Array.from({ length: 30 }, (_, n) => `line ${n}`)];
  const shown = beside(lines, 30, { lines: ["Right"], marked: 0 });
  expect(shown).toHaveLength(14);
  expect([shown[1], shown[13]]).toEqual(["  | …", ">>| line 29       >>| Right"]);
});
