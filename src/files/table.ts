import { InputError } from "../engine/errors.js";
import { delimitedGrids } from "./tables/delimited.js";
import { findHeader } from "./tables/find-header.js";
import { type Grid, plainCells, requireSize, type SourceRow } from "./tables/grid.js";
import { MEGABYTE, readBytes } from "./text.js";

const MAX_TABLE_BYTES = 16 * MEGABYTE;

export interface Row {
  /** The file and line, to start a message with. */
  place: string;
  /** One for each heading, trimmed, and always text: ids keep their leading zeros. */
  cells: string[];
  /** The same cells just as the file has them, for giving them back unchanged. */
  written: string[];
}

export interface Table {
  file: string;
  /** A comma for a workbook. */
  delimiter: string;
  /** What stood above the headings. */
  titles: string[][];
  headings: string[];
  rows: Row[];
}

/**
 * The one place that reads tables, as people and spreadsheets save them. The header is the early row in which most
 * headings match `known`, which is tried on their `headingKey`.
 */
export async function readTable(file: string, known: RegExp): Promise<Table> {
  const { grid, at = 0 } = findHeader(await gridsOf(file), (cell) => known.test(headingKey(cell)), file) ?? {};
  const records = grid?.rows() ?? [];
  const header = records[at];
  if (grid === undefined || header === undefined) {
    throw new InputError(`${file} is empty. Its first row must name the columns.`);
  }
  requireSize(file, records.length, plainCells(header).length);
  const [first = header, ...below] = withoutMargin(records.slice(at));
  const headings = plainCells(first);
  const rows = below
    // The end of a code fence, which comes with a copied example.
    .filter(({ written }) => written.join().trim() !== "```")
    .map((row) => fit(row, headings.length, grid))
    .filter(({ cells }) => cells.some(Boolean) && cells.some((cell, column) => cell !== headings[column]));
  return { file, delimiter: grid.delimiter, titles: records.slice(0, at).map(plainCells), headings, rows };
}

/** A heading without its case, spaces and punctuation. */
export function headingKey(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function columnsLike(table: Table, key: RegExp): number[] {
  return table.headings.flatMap((heading, column) => (key.test(headingKey(heading)) ? [column] : []));
}

/** The column of the first of `keys` that the table has, or -1. */
export function findColumn(table: Table, ...keys: string[]): number {
  for (const key of keys) {
    const [column, twin] = columnsLike(table, new RegExp(`^${key}$`));
    if (column === undefined) continue;
    if (twin === undefined) return column;
    throw new InputError(`${table.file} has two columns called "${table.headings[column]}". Remove or rename one.`);
  }
  return -1;
}

export function cellAt(row: Row, column: number): string {
  return row.cells[column] ?? "";
}

export function missingColumn(table: Table, wanted: string): InputError {
  const found = table.headings.map((heading) => `"${heading}"`).join(", ");
  return new InputError(`${table.file} needs ${wanted}. Its headings are ${found.slice(0, 300)}.`);
}

/** Digits and marks as an East Asian keyboard types them, made plain. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** A number with a decimal point or a decimal comma. */
export function readNumber(text: string, place: string): number {
  const written = halfWidth(text)
    .replace(/^[\u2212\u2013]/, "-")
    .replace(/^([+-]) +/, "$1");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(written)) {
    throw new InputError(`${place}: the comma in "${text}" could mark thousands or decimals. Use a point, or no mark.`);
  }
  if (/^[+-]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)$/.test(written)) return Number(written.replace(",", "."));
  throw new InputError(`${place}: "${text.slice(0, 60)}" is not a number. Write one such as 4, 2.5 or -1.`);
}

/** By content and not by name, as Blackboard calls its text files ".xls". */
async function gridsOf(file: string): Promise<Grid[]> {
  const bytes = readBytes(file, MAX_TABLE_BYTES);
  const signature = bytes.toString("hex", 0, 4);
  if (signature === "d0cf11e0") {
    throw new InputError(`${file} is an old Excel workbook, or has a password. Save it as .xlsx or CSV, with none.`);
  }
  if (signature !== "504b0304") return delimitedGrids(bytes, file);
  const { workbookGrids } = await import("./tables/workbook.js");
  return workbookGrids(bytes, file);
}

/** A table need not start in the first column. */
function withoutMargin(rows: SourceRow[]): SourceRow[] {
  const margin = Math.min(...rows.map(({ written }) => written.findIndex((cell) => cell.trim() !== "")));
  return margin <= 0 ? rows : rows.map(({ place, written }) => ({ place, written: written.slice(margin) }));
}

function fit(row: SourceRow, width: number, { sheet }: Grid): Row {
  const cells = plainCells(row);
  // In a sheet, a remark beside the table cannot have pushed other cells out of their columns.
  if (cells.length > width && sheet === undefined) {
    throw new InputError(
      `${row.place} has more cells than there are headings. Put quotes round a cell that holds a comma.`,
    );
  }
  const padded = (some: string[]): string[] => Array.from({ length: width }, (_, column) => some[column] ?? "");
  return { place: row.place, cells: padded(cells), written: padded(row.written) };
}
