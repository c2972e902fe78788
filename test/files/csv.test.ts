import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { csvText } from "../../src/files/csv.js";

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1"])("the text %j cannot run as a formula", (text) => {
  expect(parse(csvText([[text]]))).toEqual([[`'${text}`]]);
});

test("numbers stay numbers, and a missing value is an empty cell", () => {
  expect(csvText([[-1.5, 0, undefined, "a=b"]])).toBe("-1.5,0,,a=b\n");
});

test("commas, quotes and line breaks survive, and control characters are spelt out", () => {
  expect(parse(csvText([['a,"b"\nc', "\x1b[2J"]]))).toEqual([['a,"b"\nc', "\\x1b[2J"]]);
});

test("cells copied from a table keep their signs, but not their formulas", () => {
  const rows = [["-2,5", "-", "+3", "-2+3", "a;=1"]];
  expect(csvText(rows, { numbersAsText: true, delimiter: "\t", bom: true })).toBe(
    '\ufeff-2,5\t-\t+3\t\'-2+3\t"a;=1"\n',
  );
});
