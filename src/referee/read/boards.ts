import { groupBy, orders } from "../../statistics/tally.js";
import { digitPicturesIn, MARK, type Picture, picturesIn, type RowShapes, rowShapesIn } from "./pictures.js";

/** The rows and columns in which a board's marks come and go, and the cells that never change. */
interface Grid {
  rows: number[];
  columns: number[];
  fixed: Set<string>;
}

/** The last board among some lines, and the numbers of the lines that belong to any board. */
export interface FoundBoards {
  board?: { key: string; also: string[]; row: number };
  rows: Set<number>;
}

const MOST_RENAMED = 3;
const NEARLY_ALWAYS = 0.8;
const LEAST_IN_STRIP = 5;

/** Reads a grid of letters, such as a noughts-and-crosses board, as one value that does not depend on how it is drawn. */
export class BoardReader {
  /** By a board's height. */
  private readonly grids = new Map<number, Grid>();

  /** The letters that come and go. */
  readonly marks = new Set<string>();
  private readonly fixedMarks = new Set<string>();
  /** True for a board of one row. */
  private hasStrip = false;
  /** Each way in which its own letters may stand for the model's. */
  private readonly renamings: ReadonlyMap<string, string>[];
  private readonly shapes: RowShapes;

  /** `model` reads the boards that these are compared with. Boards `ofDigits` have digits for marks, as a minefield has. */
  constructor(
    outputs: Iterable<string>,
    model?: BoardReader,
    readonly ofDigits: boolean = model?.ofDigits ?? false,
  ) {
    const pieces = model && model.marks.size <= MOST_RENAMED ? [...model.marks].join("").toUpperCase() : "";
    const texts = [...new Set(outputs)].map((output) => output.split("\n"));
    this.shapes = rowShapesIn([...new Set(texts.flat())], `XO${ofDigits ? "M\\d" : pieces}`);
    const pictures = texts.flatMap((lines) => this.picturesIn(lines));
    for (const [height, alike] of groupBy(pictures, (picture) => picture.height)) {
      const fixed = fixedCellsOf(alike, (mark) =>
        model?.marks.has(mark) ? 1 : model?.fixedMarks.has(mark) ? 0.5 : NEARLY_ALWAYS,
      );
      const cells = [...new Set(alike.flatMap(({ marks }) => [...marks.keys()]))].filter((cell) => !fixed.has(cell));
      const axis = (at: number): number[] =>
        [...new Set(cells.map((cell) => Number(cell.split(" ")[at])))].sort((a, b) => a - b);
      const isGrid = axis(0).length > 1 && axis(1).length > 1;
      const isStrip =
        !ofDigits && axis(0).length === 1 && axis(1).length >= LEAST_IN_STRIP && (model?.hasStrip ?? areStrips(alike));
      // Other numbers beside a board of digits would be taken for its cells.
      const fits = ({ rows, columns }: Grid): boolean =>
        rows.length >= axis(0).length && columns.length >= axis(1).length;
      if ((!isGrid && !isStrip) || (ofDigits && model && ![...model.grids.values()].some(fits))) continue;
      this.hasStrip ||= isStrip;
      this.grids.set(height, { rows: axis(0), columns: axis(1), fixed });
      for (const [cell, mark] of alike.flatMap(({ marks }) => [...marks]))
        (fixed.has(cell) ? this.fixedMarks : this.marks).add(mark);
    }
    this.renamings = ofDigits ? [] : renamingsOf(this.marks, model?.marks ?? this.marks);
  }

  read(lines: readonly string[]): FoundBoards {
    if (this.grids.size === 0) return { rows: new Set() };
    const boards = this.picturesIn(lines).filter(({ height }) => this.grids.has(height));
    const rows = new Set(boards.flatMap((board) => board.rows));
    const last = boards.at(-1);
    const grid = this.grids.get(last?.height ?? 0);
    if (last === undefined || grid === undefined) return { rows };
    const cells = [...last.marks].map(([cell, mark]) => {
      const [row = 0, column = 0] = cell.split(" ").map(Number);
      const place = [grid.rows.indexOf(row), grid.columns.indexOf(column)];
      // A piece that is never taken off its first square is no part of the frame.
      const isStuck = this.marks.has(mark) && !place.includes(-1);
      return { text: `${place}${mark}`, isFixed: grid.fixed.has(cell), isStuck };
    });
    const keyOf = (some: typeof cells): string => `[${some.map(({ text }) => text).join(" ")}]`;
    const key = keyOf(cells.filter(({ isFixed }) => !isFixed));
    const also = [
      ...this.renamings.map((names) => key.replace(MARK, (mark) => names.get(mark) ?? mark)),
      keyOf(cells.filter(({ isFixed, isStuck }) => !isFixed || isStuck)),
    ].filter((other) => other !== key);
    return { board: { key, also, row: last.rows[0] ?? 0 }, rows };
  }

  private picturesIn(lines: readonly string[]): Picture[] {
    return (this.ofDigits ? digitPicturesIn : picturesIn)(lines, this.shapes);
  }
}

/** Coordinates, and a mark that has only one place, as a maze's exit has until the player stands on it. */
function fixedCellsOf(pictures: readonly Picture[], leastShareOf: (mark: string) => number): Set<string> {
  const all = pictures.flatMap(({ marks }) => [...marks]);
  const places = groupBy(all, ([, mark]) => mark);
  const isFixed = ([[cell, mark], ...others]: [[string, string], ...[string, string][]]): boolean =>
    others.length + 1 === pictures.length ||
    (others.length + 1 >= leastShareOf(mark) * pictures.length &&
      (places.get(mark) ?? []).every(([one]) => one === cell));
  return new Set([...groupBy(all, String).values()].filter(isFixed).map(([[cell]]) => cell));
}

/** A board of one row keeps its width, and fills up or has a gap that moves, which a row of coin flips or of a word's letters does not. */
function areStrips(pictures: readonly Picture[]): boolean {
  const marked = pictures.filter(({ marks }) => marks.size > 0);
  const letters = new Set(marked.flatMap(({ marks }) => [...marks.values()]));
  const hasOneWidth = new Set(marked.map(({ width }) => width)).size === 1;
  const counts = new Set(marked.map(({ marks }) => marks.size));
  const cells = new Set(marked.flatMap(({ marks }) => [...marks.keys()])).size;
  const hasGap = [...counts].every((count) => count < cells && 2 * count > cells);
  return hasOneWidth && letters.size <= MOST_RENAMED && (counts.size > 2 || hasGap);
}

function renamingsOf(own: ReadonlySet<string>, due: ReadonlySet<string>): Map<string, string>[] {
  const strange = [...own].filter((mark) => !due.has(mark));
  const missing = [...due].filter((mark) => !own.has(mark));
  if (strange.length === 0 || strange.length > MOST_RENAMED || strange.length !== missing.length) return [];
  return orders(missing).map((order) => new Map(order.map((mark, at) => [strange[at] as string, mark])));
}
