import { InputError } from "../../engine/errors.js";
import { bestBy } from "../../statistics/tally.js";
import { type Grid, LIMITS, plainCells } from "./grid.js";

const MAX_TITLE_ROWS = 20;

interface Header {
  grid: Grid;
  at: number;
  matches: number;
  width: number;
}

/** The early row with the most known headings, under whichever delimiter or on whichever sheet. */
export function findHeader(grids: Grid[], isKnown: (cell: string) => boolean, file: string): Header | undefined {
  const headers = grids.flatMap((grid) => headerOf(grid, isKnown) ?? []);
  const [best] = headers.toSorted((a, b) => b.matches - a.matches || (a.matches && a.at - b.at) || b.width - a.width);
  if (best?.grid.sheet === undefined || best.matches === 0) return best;
  // Reading one of two such sheets would leave out a section of the class, or read last term's.
  const [first, second] = headers.filter(({ grid, at, matches }) => matches === best.matches && grid.rows()[at + 1]);
  if (first === undefined || second === undefined) return first ?? best;
  throw new InputError(
    `${file} has such a table on two sheets, "${first.grid.sheet}" and "${second.grid.sheet}". Put all the rows on one, or save the right sheet as CSV.`,
  );
}

function headerOf(grid: Grid, isKnown: (cell: string) => boolean): Header | undefined {
  const rows = grid.firstRows(MAX_TITLE_ROWS + 1).map((row, at) => {
    const cells = plainCells(row);
    return { grid, at, matches: cells.filter(isKnown).length, width: cells.filter(Boolean).length };
  });
  // With no known heading, as in another language, the widest row is taken.
  return bestBy(rows, ({ matches, width }) => (matches === 0 ? width / (LIMITS.columns + 1) : matches));
}
