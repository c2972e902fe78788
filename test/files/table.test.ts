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
    "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    "an empty first column": CLEAN.replace(/^(?=.)/gm, ","),
    "a repeated header": CLEAN.replace("008", "id,name,note\n008"),
  }),
)("a table with %s reads like a clean one", async (_, content) => {
  const table = await read(content);
  expect(["id", "name", "note"].map((key) => findColumn(table, key))).toEqual([0, 1, 2]);
  expect(table.rows.map(({ cells }) => cells)).toEqual([
    ["007", "Élève, Un", ""],
    ["008", "Student Two", "a b"],
  ]);
});

test("an empty cell between tabs keeps its column", async () => {
  expect((await read("id\tname\tnote\n\t\tx\n")).rows[0].cells).toEqual(["", "", "x"]);
});

test.each([
  ["", /is empty/],
  ["id,name\n\n1,One, Student\n", /line 3 has more cells/],
  ['id,name\n1,One\n2,"Two\n3,Three\n', /line 2 is the last that can be read: a quotation mark/],
  [`id\n${"1\n".repeat(20_001)}`, /limit of 20000 rows/],
  [`id${",x".repeat(2001)}`, /limit of 2000 columns/],
  [",".repeat(2_000_001), /limit of 2000000 cells/],
  [`id${",x".repeat(1999)}\n${"1\n".repeat(1001)}`, /limit of 2000000 cells/],
  ["\n".repeat(2_000_001), /limit of 2000000 lines/],
  [`id\n${"x".repeat(250_001)}`, /line 2 has more than the limit of 250000 characters/],
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Excel workbook.*Save it as .xlsx or CSV/],
])("table %# is refused with its cause", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("a doubled column is named as such", async () => {
  const table = await read("id,ID\n1,2");
  expect(() => findColumn(table, "id")).toThrow(/two columns/);
});

test("Blackboard's .xls, which is text, is read", async () => {
  const table = await read(iconv.encode('"id"\t"name"\n"7"\t"Zoë"\n', "utf-16le", { addBOM: true }), "gc.xls");
  expect(table.rows[0].cells).toEqual(["7", "Zoë"]);
});

test("the empty rows of a formatted column count towards no limit", async () => {
  expect((await read(`${CLEAN}${",,,,\n".repeat(1_000_000)}`)).rows).toHaveLength(2);
});

test("each cell is also kept as it was written", async () => {
  const { rows } = await read("id,name,note\n'007, A\u00a0B ,'=1\n");
  expect(rows).toMatchObject([{ cells: ["007", "A B", "=1"], written: ["'007", " A\u00a0B ", "'=1"] }]);
});

test("any text is a table or an InputError", async () => {
  const text = fc.string({ unit: fc.constantFrom("id", ",", ";", "\t", '"', "\n", "\r", " ", "x", "'", "=") });
  await fc.assert(
    fc.asyncProperty(text, async (content) => {
      try {
        const { headings, rows } = await read(content);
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
    ["８０．５", 80.5],
    ["\u22121", -1],
    ["0,125", 0.125],
  ])("%s is %d", (text, value) => {
    expect(readNumber(text, "here")).toBe(value);
  });
  test.each(["1,000", "4/5", "50%", "1e3", "-"])("%s is refused", (text) => {
    expect(() => readNumber(text, "here")).toThrow(`"${text}"`);
  });
});
