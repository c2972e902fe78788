import { blocksOf, type Row, rowsIn } from "../referee/read/drawings.js";
import { countBy, groupBy } from "../statistics/tally.js";

const LEAST_WIDTH = 4;
const NEARLY_ALWAYS = 0.9;
/** One row of a shape is at most this much wider than the next. */
const WIDEST_STEP = 4;

/** A turn's output, and the key of the question that follows it. */
export type Printed = { output: string; asks?: string | undefined };

/** The rules and frames that a program prints whenever it comes to one question, or to its end. */
export class Decoration {
  private readonly lines = new Map<string | undefined, Set<string>>();

  constructor(turns: readonly Printed[]) {
    for (const [asks, own] of groupBy(turns, (turn) => turn.asks)) {
      const outputs = [...new Set(own.map(({ output }) => output))].map(rowsIn).filter(({ length }) => length > 0);
      const mayBeFrame = (row: Row): boolean =>
        outputs.length === 1 || (row.figures.length === 0 && widthOf(row) >= LEAST_WIDTH);
      const usual = linesIn(
        outputs.map((rows) => rows.filter(mayBeFrame)),
        NEARLY_ALWAYS,
      );
      const drawn = linesIn(
        outputs.map((rows) => blocksOf(rows).flatMap((block) => shapesIn(block, usual))),
        0.5,
      );
      this.lines.set(asks, new Set([...usual].filter((line) => !drawn.has(line))));
    }
  }

  hasAnywhere({ line }: Row): boolean {
    return [...this.lines.values()].some((lines) => lines.has(line));
  }

  has({ line }: Row, asks: string | undefined): boolean {
    return this.lines.get(asks)?.has(line) ?? false;
  }
}

/** The lines that at least a `share` of the `outputs` have. */
function linesIn(outputs: readonly Row[][], share: number): Set<string> {
  const counts = countBy(
    outputs.flatMap((rows) => [...new Set(rows.map(({ line }) => line))]),
    String,
  );
  return new Set([...counts].flatMap(([line, count]) => (count >= share * outputs.length ? line : [])));
}

/** A `usual` line is part of a shape if like rows lead from it to an unusual one, as the "****" of every triangle is. */
function shapesIn(block: readonly Row[], usual: ReadonlySet<string>): Row[] {
  const starts = [...block.keys()].filter((n) => n === 0 || !areAlike(block[n - 1] as Row, block[n] as Row));
  const stretches = starts.map((start, n) => block.slice(start, starts[n + 1]));
  return stretches.filter((rows) => rows.some(({ line }) => !usual.has(line))).flat();
}

function areAlike(one: Row, next: Row): boolean {
  const signs = new Set(one.marks.map(({ text }) => text));
  return Math.abs(widthOf(one) - widthOf(next)) <= WIDEST_STEP && next.marks.some(({ text }) => signs.has(text));
}

function widthOf({ line }: Row): number {
  return line.trim().length;
}
