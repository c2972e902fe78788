import path from "node:path";
import { expect, test } from "vitest";
import { readTable } from "../../../src/files/table.js";
import { classroom } from "../../classroom/classes.js";
import { zipOf } from "../../classroom/zips.js";
import { workbookOf } from "../../support/workbook.js";
import { scratch } from "../../support/workspace.js";

const read = async (bytes) => readTable(path.join(scratch({ "t.xlsx": await bytes }), "t.xlsx"), /^(id|name|note)$/);
const HEADER = ["id", "name", "note"];
const CLASS = [HEADER, ["007", "Élève Un"]];

test("a workbook's cells read as the spreadsheet shows them", async () => {
  const { rows } = await read(
    workbookOf({
      Class: [
        ["Autumn"],
        [],
        HEADER,
        [{ padded: 41 }, " Zoë ", 0.1 + 0.2, "", "a remark beside the table"],
        [202700000001, "", { percent: 0.5 }],
        ["", "", { date: 46665.5 }],
      ],
    }),
  );
  expect(rows.map(({ cells }) => cells)).toEqual([
    ["0041", "Zoë", "0.3"],
    ["202700000001", "", "50%"],
    ["", "", "2027-10-05 12:00:00"],
  ]);
  expect(rows[0].place).toMatch(/t\.xlsx, row 4$/);
});

test("the table is found past a cover, a hidden copy and an empty template", async () => {
  const sheets = { Cover: [["name", "Lab 3"]], ".Old": [HEADER, ["1"]], Template: [HEADER], Class: CLASS, Empty: [] };
  expect((await read(workbookOf(sheets))).rows).toMatchObject([
    { cells: ["007", "Élève Un", ""], place: expect.stringMatching(/sheet "Class", row 2$/) },
  ]);
});

test.each([
  [() => workbookOf({ A: CLASS, B: CLASS }), /two sheets, "A" and "B"/],
  [() => workbookOf({ A: [] }), /is empty/],
  [() => workbookOf({ A: '<row r="900000"><c r="A900000"><v>1</v></c></row>' }), /limit of 20000 rows/],
  [() => workbookOf({ A: '<row r="1"><c r="XFD1"><v>1</v></c></row>' }), /limit of 2000 columns/],
  [() => workbookOf({ A: '<row r="9000"><c r="ZZ9000"><v>1</v></c></row>' }), /limit of 2000000 cells/],
  [() => workbookOf({ A: '<row r="999999999"/>' }), /limit of 2000000 lines/],
  [() => workbookOf({ A: "<row/>".repeat(100_001) }), /limit of 100000 rows, counting empty/],
  [() => workbookOf({ A: " ".repeat(33 << 20) }), /limit of 32 MB/],
  [() => workbookOf({ A: "<row><c" }), /cannot be read/],
  [() => zipOf({ "content.xml": "<a/>" }), /not an Excel workbook/],
  [async () => (await workbookOf({ A: CLASS })).subarray(0, 200), /damaged/],
])("workbook %# is refused with its cause", async (make, message) => {
  await expect(read(make())).rejects.toThrow(message);
});

test("a roster, teams and overrides may all be workbooks", async () => {
  const { grade } = classroom({
    "class/007/Game.java": "blood:fail",
    "r.xlsx": await workbookOf({ A: [...CLASS, [8, "Student Two"]] }),
    "t.xlsx": await workbookOf({
      A: [
        ["partner 1", "partner 2"],
        [7, 8],
      ],
    }),
    "o.xlsx": await workbookOf({
      A: [
        ["student", "check", "points", "reason"],
        [8, "adjust", -2.5, "Absent"],
      ],
    }),
  });
  const { scores } = await grade({ roster: "r.xlsx", teams: "t.xlsx", overrides: "o.xlsx" });
  expect(scores).toEqual({ "007": "90 graded", 8: "87.5 graded" });
});

test("a formula's error is not taken for an empty cell", async () => {
  const sheet = '<row r="1"><c r="A1" t="str"><v>id</v></c></row><row r="2"><c r="A2" t="e"><v>#REF!</v></c></row>';
  expect((await read(workbookOf({ A: sheet }))).rows[0].cells).toEqual(["#ERROR"]);
});
