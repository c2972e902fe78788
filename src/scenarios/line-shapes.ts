import type { Transcribed } from "../engine/transcript.js";
import { findMismatch, rowsOf } from "./compare.js";
import { type Expectation, expectedRows } from "./departure.js";

/** Whether any of `games` has, numbers apart, the line at which `own` first departs, below the same line as there. */
export function isPrintedBy(games: readonly Transcribed[], own: Transcribed, expectation: Expectation): boolean {
  const rows = rowsOf(own.transcript);
  const row = findMismatch(expectedRows(expectation), rows)?.actual.row ?? 0;
  const shapesOf = ({ transcript }: Transcribed): string[] => [
    "\0",
    ...rowsOf(transcript).map(({ text }) => shapeOf(text)),
    "\0",
  ];
  const wanted = shapesOf(own)
    .slice(row, row + 2)
    .join("\n");
  return games.some((game) => `\n${shapesOf(game).join("\n")}\n`.includes(`\n${wanted}\n`));
}

/** Keeps how many decimals a number has, up to a few, as luck does not change that. */
function shapeOf(line: string): string {
  return line.replace(/-?\d+(\.\d+)?/g, (_number, decimals = "") => "#".repeat(1 + Math.min(decimals.length, 5)));
}
