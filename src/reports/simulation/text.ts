import { rulesLabel } from "../../simulation/labels.js";
import type { BatchResult } from "../../simulation/results.js";
import { byGame, count, interval, percent } from "./wording.js";

export interface RateTable {
  title: string;
  /** The first row holds the headings. */
  rows: string[][];
  /** The columns before this one are words, and the rest are numbers. */
  firstNumber: number;
}

/** A table a game, for people to read. Columns that would be empty are left out. */
export function rateTables(results: readonly BatchResult[]): RateTable[] {
  return byGame(results).map((batches) => {
    const body = batches.flatMap((result) =>
      result.rates.map((rate) => [
        result.strategy,
        rulesLabel(result),
        rate.player,
        count(result.totals.games),
        percent(rate.rate),
        interval(rate),
        rate.exact === undefined ? "" : percent(rate.exact),
        result.meanTurns.toFixed(2),
      ]),
    );
    const used = (_: string, column: number): boolean => body.some((row) => row[column] !== "");
    const rows = [[...WORDS, "games", "win rate", "95% interval", "exact", "mean turns"], ...body];
    return {
      title: batches[0].game.title,
      rows: rows.map((row) => row.filter(used)),
      firstNumber: WORDS.filter(used).length,
    };
  });
}

const WORDS = ["strategy", "rules", "player"];

export function alignedLines({ rows, firstNumber }: RateTable): string[] {
  const widths = rows.reduce<number[]>(
    (most, row) => row.map((cell, column) => Math.max(cell.length, most[column] ?? 0)),
    [],
  );
  const pad = (cell: string, column: number): string =>
    column < firstNumber ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  "));
}
