import { expect, test } from "vitest";
import { ClauseReader } from "../../../src/referee/read/clauses.js";
import { BOARD_FORM, OutputReader } from "../../../src/referee/read/output-reader.js";
import { MAX_SENTENCES } from "../../../src/referee/read/sentences.js";

const SAMPLE = ["X 2\n3 4\nMoves: 1", "X O\n3 4\nMoves: 1 2", "1 O\nX O\nMoves: 2 3 4"];
const OUTPUT = "Good. Go on.\n1 O\nX 4\nMoves: 2 3";

test("sentences, a board and a list come in the order in which they were printed", () => {
  const clauses = new OutputReader(new ClauseReader(), SAMPLE).read(OUTPUT);
  expect(clauses.map(({ form, values }) => [form, ...values.map(({ key }) => key)])).toEqual([
    ["good"],
    ["go on"],
    [BOARD_FORM, "[0,1o 1,0x]"],
    ["move … #", "2"],
    ["move … #", "3"],
    ["move"],
  ]);
});

test("where the homework has no board, its rows are lines like any other", () => {
  const clauses = new OutputReader(new ClauseReader(), SAMPLE, false).read(OUTPUT);
  expect(clauses.slice(2, 4).map(({ form }) => form)).toEqual(["# o", "x #"]);
});

test("a flood of lines is cut short", () => {
  expect(new OutputReader().read("Again. And again.\n".repeat(10_000))).toHaveLength(MAX_SENTENCES);
});

test.each([
  ["# 2 1 #", "#21#", ["2", "1"]],
  ["Total 21", "#21#", ["21"]],
  ["# 2 1 #", "21.50", ["21.5"]],
])("beside a model that prints %j, the numbers of %j are %j", (due, said, keys) => {
  const reader = new OutputReader(new ClauseReader(), [said], false, new OutputReader(new ClauseReader(), [due]));
  expect(reader.read(said).flatMap(({ values }) => values.map(({ key }) => key))).toEqual(keys);
});
