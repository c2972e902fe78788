import path from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.js";
import { findColumn, readNumber, readTable } from "../../src/files/table.js";
import { scratch } from "../support/workspace.js";

const read = (content, name = "t.csv") => readTable(path.join(scratch({ [name]: content }), name), /^(id|name|note)$/);
const CLEAN = 'id,name,note\n007,"Élève, Un",\n008,Student Two,a b\n';

test.each(
  Object.entries({
    "nothing odd": CLEAN,
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    "a BOM": `\ufeff${CLEAN}`,
    "UTF-16": iconv.encode(CLEAN, "utf-16le", { addBOM: true }),
    "Windows-1252": iconv.encode(CLEAN, "windows-1252"),
    "decomposed accents": CLEAN.normalize("NFD"),
    semicolons: "sep=;\nid;name;note\n007;Élève, Un;\n008;Student Two;a b\n",
    tabs: "id\tname\tnote\n007\tÉlève, Un\t\n008\tStudent Two\ta b\n",
    "a title": `Class list, autumn, section 2, room 4\n\n${CLEAN}`,
    "spaces and blank rows": ' ID , Name ,NOTE,,\n,,\n007 , "Élève, Un" \n\n008,Student\u00a0Two,a b  ,,\n \n',
    "ids kept as text": CLEAN.replace("007", '="007"').replace("008", "'008"),
    "a repeated header": CLEAN.replace("008", "id,name,note\n008"),
  }),
)("a table with %s reads like a clean one", (_, content) => {
  const table = read(content);
  expect(["id", "name", "note"].map((key) => findColumn(table, key))).toEqual([0, 1, 2]);
  expect(table.rows.map(({ cells }) => cells)).toEqual([
    ["007", "Élève, Un", ""],
    ["008", "Student Two", "a b"],
  ]);
});

test("an empty cell between tabs keeps its column", () => {
  expect(read("id\tname\tnote\n\t\tx\n").rows[0].cells).toEqual(["", "", "x"]);
});

test.each([
  ["", /is empty/],
  ["id,name\n\n1,One, Student\n", /line 3 has more cells/],
  ['id,name\n1,One\n2,"Two\n3,Three\n', /line 2 is the last that can be read: a quotation mark/],
  [`id\n${"1\n".repeat(20_001)}`, /limit of 20000 rows/],
  [`id${",x".repeat(2001)}`, /limit of 2000 columns/],
])("table %# is refused with its cause", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("a workbook and a doubled column are named as such", () => {
  expect(() => read("PK", "t.xlsx")).toThrow(/Save its sheet as CSV/);
  expect(() => findColumn(read("id,ID\n1,2"), "id")).toThrow(/two columns/);
});

test("any text is a table or an InputError", () => {
  const text = fc.string({ unit: fc.constantFrom("id", ",", ";", "\t", '"', "\n", "\r", " ", "x", "'", "=") });
  fc.assert(
    fc.property(text, (content) => {
      try {
        const { headings, rows } = read(content);
        return rows.every(({ cells }) => cells.length === headings.length);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
  );
});

describe("numbers", () => {
  test.each([
    ["2,5", 2.5],
    ["2.5", 2.5],
    ["+3", 3],
    ["\u22121", -1],
    ["0,125", 0.125],
  ])("%s is %d", (text, value) => {
    expect(readNumber(text, "here")).toBe(value);
  });
  test.each(["1,000", "4/5", "50%", "1e3", "-"])("%s is refused", (text) => {
    expect(() => readNumber(text, "here")).toThrow(`"${text}"`);
  });
});
