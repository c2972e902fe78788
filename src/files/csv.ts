import { stringify } from "csv-stringify/sync";
import { printable } from "./printable.js";

export type CsvCell = string | number | undefined;

/** Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe; a number never does. */
export function csvText(rows: readonly (readonly CsvCell[])[]): string {
  return stringify(rows as CsvCell[][], { cast: { string: inert } });
}

function inert(text: string): string {
  return /^(?:\t|\s*[=+\-@＝＋－＠])/.test(text) ? `'${printable(text)}` : printable(text);
}
