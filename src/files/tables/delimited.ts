import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../engine/errors.js";
import { decodeText } from "../text.js";
import { type Grid, LIMITS, requireAtMost, type SourceRow, sourceRow } from "./grid.js";

const DELIMITERS = [",", ";", "\t"];

/** A text file as each delimiter would cut it. Its size is checked first, as the parser holds a whole row at once. */
export function delimitedGrids(bytes: Buffer, file: string): Grid[] {
  const whole = decodeText(bytes);
  if (whole.includes("\0")) throw new InputError(`${file} is not a table. Save it as CSV or .xlsx.`);
  requireAtMost(file, count(whole, "\n"), "lines");
  const text = withoutEmptyEnd(whole);
  for (const delimiter of DELIMITERS) requireAtMost(file, count(text, delimiter), "cells");
  // A delimiter that the file lacks reads it as one column, which the comma covers.
  return DELIMITERS.filter((delimiter) => delimiter === "," || text.includes(delimiter)).map((delimiter) => ({
    delimiter,
    firstRows: (limit) => parseRows(text, file, delimiter, limit).rows,
    rows() {
      const { rows, isWhole } = parseRows(text, file, delimiter, LIMITS.rows + 1);
      if (isWhole) return rows;
      const place = rows.at(-1)?.place.concat(" is the last that can be read") ?? file;
      throw new InputError(`${place}: a quotation mark is opened and never closed. Close or remove it.`);
    },
  }));
}

function parseRows(text: string, file: string, delimiter: string, limit: number) {
  const rows: SourceRow[] = [];
  try {
    parse(text, {
      delimiter,
      to: limit,
      // Spaces are part of a cell, unless somebody has typed them before an opening quotation mark.
      ltrim: new RegExp(`(?:^|${delimiter})[ \u00a0]+"`, "m").test(text),
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record(record: string[], { lines }) {
        rows.push(sourceRow(file, `${file}, line ${lines}`, record));
        return [];
      },
    });
    return { rows, isWhole: true };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, isWhole: false };
  }
}

/** A spreadsheet in which a whole column was formatted saves a million empty rows. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t \n".includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function count(text: string, character: string): number {
  let total = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) total++;
  return total;
}
