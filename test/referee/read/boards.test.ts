import fc from "fast-check";
import { expect, test } from "vitest";
import { BoardReader } from "../../../src/referee/read/boards.js";

const rowsOf = (cells: string) => [0, 3, 6].map((at) => [...cells.slice(at, at + 3)]);

/** Each draws nine cells, in which "." is empty. */
const STYLES: Record<string, (cells: string) => string[]> = {
  spaced: (cells) => rowsOf(cells).map((row) => row.join(" ")),
  tight: (cells) => rowsOf(cells).map((row) => row.join("")),
  "in lower case": (cells) => rowsOf(cells.toLowerCase()).map((row) => row.join(" ")),
  ruled: (cells) =>
    rowsOf(cells.replaceAll(".", " "))
      .flatMap((row) => ["---+---+---", ` ${row.join(" | ")} `])
      .slice(1),
  "with numbered cells": (cells) =>
    rowsOf(cells.replace(/\./g, (_, at) => String(at + 1))).map((row) => `| ${row.join(" | ")} |`),
  "with lettered rows": (cells) => rowsOf(cells).map((row, at) => `${"ABC"[at]}  ${row.join(" ")}`),
};

const readerFor = (draw) => new BoardReader([".........", "XOXOXOXOX"].map((cells) => draw(cells).join("\n")));

test.each(Object.entries(STYLES))("a board that is drawn %s is read as its marks alone", (_style, draw) => {
  const reader = readerFor(draw);
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."XO."), minLength: 9, maxLength: 9 }), (cells) => {
      const marks = [...cells.toLowerCase()].flatMap((mark, at) =>
        mark === "." ? [] : `${Math.floor(at / 3)},${at % 3}${mark}`,
      );
      expect(reader.read(draw(cells)).board?.key).toBe(`[${marks.join(" ")}]`);
    }),
  );
});

test("of two boards the last counts, and the lines of both are taken", () => {
  const { spaced } = STYLES;
  const lines = [...spaced("X........"), "My move:", ...spaced("X...O...."), "Your move:"];
  expect(readerFor(spaced).read(lines)).toEqual({
    board: { key: "[0,0x 1,1o]", also: [], row: 4 },
    rows: new Set([0, 1, 2, 4, 5, 6]),
  });
});

test.each([
  ["bare", (cells: string) => [...cells].join(" ")],
  ["tight", (cells: string) => cells],
  ["after a label", (cells: string) => `Board: |${[...cells].join("|")}|`],
])("one row that fills up is a board, drawn %s", (_style, draw) => {
  const reader = new BoardReader(["X....", "X..X.", "XX.X.", "..X.X"].map(draw));
  expect(reader.read([draw(".X..X")]).board?.key).toBe("[0,1x 0,4x]");
});

test.each([
  ["a picture that never changes", ["o o\n v", "o o\n v"]],
  ["a table of numbers", ["1 2\n3 4", "5 6\n7 8"]],
  ["a short row", ["X . O", "O X ."]],
  ["a row of coin flips", ["H T T H T", "T T H H H", "H H H T T"]],
])("%s is no board", (_what, outputs) => {
  expect(new BoardReader(outputs).read(outputs[0].split("\n"))).toEqual({ rows: new Set() });
});

test("letters of a program's own may stand for those that it lacks, but shared letters keep their meaning", () => {
  const model = readerFor(STYLES.spaced);
  const draw = (cells: string) => STYLES.spaced(cells.replaceAll("X", "H"));
  const reader = new BoardReader(
    [".........", "XOXOXOXOX"].map((cells) => draw(cells).join("\n")),
    model,
  );
  expect(reader.read(draw("X...O....")).board).toMatchObject({ key: "[0,0h 1,1o]", also: ["[0,0x 1,1o]"] });
});

test("one row with a gap that moves is a board, which a program may print as a word", () => {
  const rows = ["FF_TT", "F_FTT", "FTF_T", "_FTFT", "TFTF_"];
  const model = new BoardReader(rows.map((row) => [...row].join(" ")));
  expect(new BoardReader(rows, model).read(["F_FTT"]).board?.key).toBe("[0,0f 0,2f 0,3t 0,4t]");
});

test("a row of empty cells with no spaces is no rule", () => {
  const boards = ["*****\n*****\nX****", "*****\n*O***\nXO**X", "X****\nOOXO*\nOOXOX"];
  expect(new BoardReader(boards).read(boards[0].split("\n")).board?.key).toBe("[2,0x]");
});
