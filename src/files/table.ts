import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../engine/errors.js";
import { MEGABYTE, readText } from "./text.js";

const MAX_TABLE_BYTES = 16 * MEGABYTE;
const MAX_ROWS = 20_000;
const MAX_COLUMNS = 2000;
const MAX_TITLE_ROWS = 20;
const DELIMITERS = [",", ";", "\t"];

export interface Row {
  /** The file and line, to start a message with. */
  place: string;
  /** One for each heading, trimmed, and always text: ids keep their leading zeros. */
  cells: string[];
}

export interface Table {
  file: string;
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
export function readTable(file: string, known: RegExp): Table {
  if (/\.(?:xlsx?|ods|numbers)$/i.test(file)) throw new InputError(`${file} is a workbook. Save its sheet as CSV.`);
  const text = readText(file, MAX_TABLE_BYTES);
  const { delimiter, at } = findHeader(text, known);
  const records = parseRecords(text, file, delimiter, MAX_ROWS + 1);
  if (records.length > MAX_ROWS) throw new InputError(`${file} has more than the limit of ${MAX_ROWS} rows.`);
  const header = records[at];
  if (header === undefined) throw new InputError(`${file} is empty. Its first row must name the columns.`);
  const headings = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1);
  if (headings.length > MAX_COLUMNS) throw new InputError(`${file} has more than the limit of ${MAX_COLUMNS} columns.`);
  const rows = records
    .slice(at + 1)
    .map((row) => fit(row, headings.length))
    .filter(({ cells }) => cells.some((cell, column) => cell !== headings[column]));
  return { file, delimiter, titles: records.slice(0, at).map(({ cells }) => cells), headings, rows };
}

/** A heading without its case, spaces and punctuation. */
export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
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

/** A number with a decimal point or a decimal comma. */
export function readNumber(text: string, place: string): number {
  const written = text.replace(/^[\u2212\u2013]/, "-").replace(/^([+-]) +/, "$1");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(written)) {
    throw new InputError(`${place}: the comma in "${text}" could mark thousands or decimals. Use a point, or no mark.`);
  }
  if (/^[+-]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)$/.test(written)) return Number(written.replace(",", "."));
  throw new InputError(`${place}: "${text.slice(0, 60)}" is not a number. Write one such as 4, 2.5 or -1.`);
}

function findHeader(text: string, known: RegExp): { delimiter: string; at: number } {
  let best = { delimiter: ",", at: 0, matches: 0, width: 0 };
  for (const delimiter of DELIMITERS) {
    const records = parseRecords(text, "", delimiter, MAX_TITLE_ROWS + 1, true);
    for (const [at, { cells }] of records.entries()) {
      const matches = cells.filter((cell) => known.test(headingKey(cell))).length;
      const width = cells.filter(Boolean).length;
      const wider = matches === best.matches && width > best.width && (matches === 0 || at === best.at);
      if (matches > best.matches || wider) best = { delimiter, at, matches, width };
    }
  }
  return best;
}

function parseRecords(text: string, file: string, delimiter: string, limit: number, lenient = false): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      to: limit,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record(record: string[], { lines }) {
        rows.push({ place: `${file}, line ${lines}`, cells: record.map(plainCell) });
        return record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = rows.at(-1)?.place.concat(" is the last that can be read") ?? file;
    if (!lenient) throw new InputError(`${place}: a quotation mark is opened and never closed. Close or remove it.`);
  }
  return rows;
}

/** Takes off what keeps a cell text in a spreadsheet: ="007", '007 and '=x. */
function plainCell(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, "")
    .normalize("NFC")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1")
    .replace(/^'(?=[\d=+\-@])/, "");
}

function fit({ place, cells }: Row, width: number): Row {
  if (cells.slice(width).some(Boolean)) {
    throw new InputError(
      `${place} has more cells than there are headings. Put quotes round a cell that holds a comma.`,
    );
  }
  return { place, cells: Array.from({ length: width }, (_, column) => cells[column] ?? "") };
}
