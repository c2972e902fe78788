import { InputError } from "../../engine/errors.js";

export const LIMITS = {
  lines: 2_000_000,
  rows: 20_000,
  "rows, counting empty ones that are formatted": 100_000,
  columns: 2000,
  cells: 2_000_000,
  "characters in a cell": 250_000,
};

/** A row that is not blank, without its empty cells at the end. */
export interface SourceRow {
  place: string;
  written: string[];
}

/** One way to read a file as rows: by one of the delimiters, or as one of a workbook's sheets. */
export interface Grid {
  delimiter: string;
  sheet?: string;
  /** Stops short at a quotation mark that is never closed, as this may be the wrong delimiter. */
  firstRows(count: number): SourceRow[];
  rows(): SourceRow[];
}

export function sourceRow(file: string, place: string, cells: string[]): SourceRow {
  const written = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1);
  for (const cell of written) requireAtMost(place, cell.length, "characters in a cell");
  requireAtMost(file, written.length, "columns");
  return { place, written };
}

export function plainCells({ written }: SourceRow): string[] {
  const cells = written.map(plainCell);
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** Takes off what keeps a cell text in a spreadsheet: ="007", '007 and '=x. */
function plainCell(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .normalize("NFC")
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1")
    .replace(/^'(?=[\d=+\-@])/, "");
}

export function requireSize(file: string, rows: number, columns: number): void {
  requireAtMost(file, rows, "rows");
  requireAtMost(file, columns, "columns");
  requireAtMost(file, rows * columns, "cells");
}

export function requireAtMost(place: string, count: number, what: keyof typeof LIMITS): void {
  if (count <= LIMITS[what]) return;
  throw new InputError(`${place} has more than the limit of ${LIMITS[what]} ${what}. Is it the right file?`);
}
