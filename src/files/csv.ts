import { stringify } from "csv-stringify/sync";
import { printable } from "./printable.js";

/** `verbatim` is a cell of the user's own file that must go back as it came. */
export type CsvCell = string | number | undefined | { verbatim: string };

interface CsvOptions {
  /** Excel needs a byte order mark to read accents. */
  bom?: boolean;
  delimiter?: string;
  /** For cells copied from a person's table, where "-2.5" and a lone "-" are values and must stay as they are. */
  numbersAsText?: boolean;
}

/** Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe; a number never does. */
export function csvText(rows: readonly (readonly CsvCell[])[], options: CsvOptions = {}): string {
  const { numbersAsText, ...format } = options;
  const string = (text: string): string => (numbersAsText && /^[+-]?(?:\d*[.,])?\d*$/.test(text) ? text : inert(text));
  const object = (cell: Record<string, unknown>): string => String(cell.verbatim);
  // A spreadsheet in another locale splits at semicolons or tabs, which could start a formula in mid-cell.
  return stringify(rows as CsvCell[][], { ...format, quoted_match: /[;\t]\s*[=+\-@]/, cast: { string, object } });
}

function inert(text: string): string {
  return /^(?:\t|\s*[=+\-@＝＋－＠])/.test(text) ? `'${printable(text)}` : printable(text);
}
