import { expect, test } from "vitest";
import { ClauseReader } from "../../../src/referee/read/clauses.js";
import { ListReader } from "../../../src/referee/read/lists.js";

/** The form and the values of each part of `line`, for a reader that has seen `sample`. */
function split(sample: string[], line: string) {
  const reader = new ClauseReader(new Set(["club", "heart"]));
  const lists = new ListReader(sample.flatMap((seen) => reader.parse(seen)));
  return lists.split(reader.parse(line)[0]).map(({ form, values }) => [form, ...values.map(({ key }) => key)]);
}

test("a list gives a clause for each item and one for the rest, at any length", () => {
  const hands = ["Hand: 2 3 (total 5)", "Hand: 2 3 4 (total 9)", "Hand: 2 3 4 5 (total 14)"];
  expect(split(hands, "Hand: 7 (total 7)")).toEqual([
    ["hand … #", "7"],
    ["hand total #", "7"],
  ]);
  expect(split(hands, "Hand: 1 2 3 4 5 (total 15)").map(([, key]) => key)).toEqual(["1", "2", "3", "4", "5", "15"]);
  expect(split(hands, "Dice: 2 3")).toEqual([["dice # #", "2", "3"]]);
});

test("an item may have several values", () => {
  const hands = [1, 2, 3].map((length) => `You hold ${"2 of clubs, ".repeat(length)}`);
  expect(split(hands, "You hold 9 of hearts, 4 of clubs")).toEqual([
    ["you hold … # of #", "9", "heart"],
    ["you hold … # of #", "4", "club"],
    ["you hold"],
  ]);
});

test("the signs between items are no items", () => {
  const sums = ["Dice 1 + 2", "Dice 1 + 2 + 3", "Dice 1 + 2 + 3 + 4"];
  expect(split(sums, "Dice 5 + 6")).toEqual([["dice … #", "5"], ["dice … #", "6"], ["dice"]]);
});

test("two lengths do not make a list, and bare rows need four", () => {
  expect(split(["Dice 1 2", "Dice 1 2 3"], "Dice 5 6")).toEqual([["dice # #", "5", "6"]]);
  const rows = ["1 2", "1 2 3", "1 2 3 4"];
  expect(split(rows, "5 6")).toEqual([["# #", "5", "6"]]);
  expect(split([...rows, "1"], "5 6")).toEqual([
    ["… #", "5"],
    ["… #", "6"],
  ]);
});

test("the number of a heading is no item", () => {
  const rolls = ["Roll 1: 2 3 4 5", "Roll 2: 2 3 4", "Roll 3: 2 3"];
  expect(split(rolls, "Roll 2: 6 1")).toEqual([
    ["roll # … #", "6"],
    ["roll # … #", "1"],
    ["roll #", "2"],
  ]);
});
