import { bestBy, countBy, groupBy } from "../../statistics/tally.js";
import type { FoundBoards } from "./boards.js";

/** Rows of signs that stand together, each without its label, spaces and frame. */
interface Chart {
  lines: number[];
  rows: string[];
}

/** What a solution's chart is like. `on` is the rarer of its two signs. */
interface Layout {
  height: number;
  width: number;
  on: string;
  off: string;
}

const LEAST_CHARTS = 6;
const LEAST_WIDTH = 3;
const LABEL = /^\s*(?:\p{L}+ ?\d+|\p{L}(?=[:)]))|\s(?:<-+ *)?\p{L}{3,} ?\d+\)?\s*$/gu;
const NO_CELL = /[\s\d|[\]()',:]/g;
const CELLS = /^[^\p{L}]+$|^[^\p{Ll}]+$|^[^\p{L}]*[xo][^a-np-wyz]*$/u;
const FRAME = /^[-=+_~─━═┼]+$/;

/** Reads a grid of two signs, such as a seating chart of # and *, as one value. */
export class SignBoardReader {
  /** The program's two signs. Empty where it draws no such chart, or has more kinds of cell. */
  private readonly signs: readonly string[];

  constructor(
    outputs: readonly string[],
    readonly layout: Layout,
  ) {
    const signs = new Set(
      outputs.flatMap((output) => this.chartsIn(output.split("\n"))).flatMap(({ rows }) => [...rows.join("")]),
    );
    this.signs = signs.size <= 2 ? [...signs] : [];
  }

  /** The reader for a solution's `outputs`, if they have such a grid. */
  static of(outputs: readonly string[]): SignBoardReader | undefined {
    const charts = outputs.flatMap((output) => chartsIn(output.split("\n"), (cells) => !/\p{L}/u.test(cells)));
    const distinct = [...new Map(charts.map(({ rows }) => [rows.join("\n"), rows])).values()].filter(
      ({ length }) => length > 1,
    );
    const [first = []] = distinct;
    const [height, width = 0] = [first.length, first[0]?.length];
    const areAlike = distinct.every((rows) => rows.length === height && rows.every(({ length }) => length === width));
    const counts = countBy(
      distinct.flatMap((rows) => [...rows.join("")]),
      String,
    );
    const on = bestBy(counts.keys(), (sign) => -(counts.get(sign) ?? 0));
    const off = [...counts.keys()].find((sign) => sign !== on);
    if (!areAlike || distinct.length < LEAST_CHARTS || counts.size !== 2 || !on || !off) return undefined;
    return areTracks(distinct.flat(), on) ? undefined : new SignBoardReader(outputs, { height, width, on, off });
  }

  read(lines: readonly string[]): FoundBoards {
    const charts = this.signs.length === 0 ? [] : this.chartsIn(lines);
    const rows = new Set(charts.flatMap((chart) => chart.lines));
    const last = charts.at(-1);
    if (last === undefined) return { rows };
    const { on, off } = this.layout;
    const keyFor = (sign: string | undefined): string =>
      `[${last.rows.map((row) => [...row].map((cell) => Number(cell === sign)).join("")).join(" ")}]`;
    // Signs of its own may stand for the solution's either way round.
    const [key = "", ...also] =
      this.signs.includes(on) && this.signs.includes(off)
        ? [keyFor(on)]
        : [keyFor(this.signs[0]), keyFor(this.signs[1])];
    return { board: { key, also, row: last.lines[0] ?? 0 }, rows };
  }

  private chartsIn(lines: readonly string[]): Chart[] {
    const { height, width } = this.layout;
    return chartsIn(lines, ({ length }) => length === width).filter(({ rows }) => rows.length === height);
  }
}

function chartsIn(lines: readonly string[], fits: (cells: string) => boolean): Chart[] {
  let block = 0;
  const rows = lines.flatMap((line, at) => {
    const cells = line.replace(LABEL, "").replace(NO_CELL, "");
    const isRow = cells.length >= LEAST_WIDTH && CELLS.test(cells) && fits(cells);
    if (!isRow && !FRAME.test(cells)) block += 1;
    return isRow ? { at, cells, block } : [];
  });
  return [...groupBy(rows, (row) => row.block).values()].map((own) => ({
    lines: own.map(({ at }) => at),
    rows: own.map(({ cells }) => cells),
  }));
}

/** A runner on a track, and a bar that fills, may be drawn in many ways. */
function areTracks(rows: readonly string[], on: string): boolean {
  const changes = (row: string): number => [...row].filter((cell, at) => at > 0 && cell !== row[at - 1]).length;
  return rows.every((row) => row.split(on).length <= 2) || rows.every((row) => changes(row) <= 1);
}
