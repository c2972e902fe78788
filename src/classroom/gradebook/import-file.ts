import { type CsvCell, csvText } from "../../files/csv.js";
import { columnsLike, findColumn, type Row } from "../../files/table.js";
import type { Lms } from "../downloads/lms.js";
import { bareId } from "../people/name-keys.js";
import { LINK_KEY, type Roster } from "../people/roster.js";
import { FORMATS } from "./gradebook-formats.js";

/** The gradebook as its LMS imports it, with `grades` in the column `target`. Other cells go back as they came. */
export function importText(lms: Lms, roster: Roster, target: number, grades: ReadonlyMap<Row, number>): string {
  const { table, idColumns } = roster;
  const format = FORMATS[lms];
  const leftOut = [
    ...format.leftOut(table),
    findColumn(table, LINK_KEY),
    ...columnsLike(table, /^endoflineindicator$/),
  ];
  const columns = [...table.headings.keys()].filter((column) => !leftOut.includes(column));
  const numeric = new Set([target, ...format.numberColumns(table)]);
  // Canvas reads a file with semicolons as having decimal commas. The others are given commas and points.
  const continental = lms === "canvas" && table.delimiter === ";";
  const decimal = (cell: string): string => cell.replace(/[.,]/, continental ? "," : ".");

  const cellOf = (row: Row, column: number): string => {
    const [plain = "", written = ""] = [row.cells[column], row.written[column]];
    if (column === target && grades.has(row)) return decimal(String(grades.get(row)));
    if (numeric.has(column) && table.delimiter !== "," && /^-?\d+[.,]\d\d?$/.test(plain)) return decimal(plain);
    // The LMS finds a student by the bare id, without what kept it text in a spreadsheet.
    return idColumns.includes(column) && /^[\p{L}\p{N}#]/u.test(plain) ? bareId(plain) : written;
  };
  const line = (cells: string[], end: string): CsvCell[] =>
    [...cells, ...(lms === "d2l" ? [end] : [])].map((verbatim) => ({ verbatim }));
  const headings = columns.map((column) => table.headings[column] ?? "");
  const rows = table.rows.map((row) =>
    line(
      columns.map((column) => cellOf(row, column)),
      "#",
    ),
  );
  const options = { delimiter: continental ? ";" : ",", bom: lms === "blackboard" };
  return csvText([line(headings, "End-of-Line Indicator"), ...rows], options);
}
