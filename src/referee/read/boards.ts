import { groupBy, orders } from "../../statistics/tally.js";

/** Lines without words that stand together, and the letters on them by "row column". */
interface Picture {
  rows: number[];
  height: number;
  width: number;
  marks: Map<string, string>;
}

const MOST_RENAMED = 3;
const LEAST_IN_STRIP = 5;
const WORD = /\p{L}[\p{L}_]|_\p{L}/u;
const MARK = /[\p{L}@]/gu;
const RULE = /^[^\p{L}\d]*[-=+*~_#─━═┼]{5}[^\p{L}\d]*$/u;
const FRAME_ROW = /^[\s|]*[-=+─━═┼╋╬]+(?:[|+][-=─━═]+)+[\s|]*$/;
const LABELLED_STRIP = /^\s*\p{L}{2}[\p{L} ]*: *(.{5,})$/u;

/** Reads a grid of letters, such as a noughts-and-crosses board, as one value that does not depend on how it is drawn. */
export class BoardReader {
  /** By a board's height: the rows and columns in which its marks come and go. */
  private readonly grids = new Map<number, { rows: number[]; columns: number[]; fixed: Set<string> }>();

  /** The letters that come and go. */
  readonly marks = new Set<string>();
  /** True for a board of one row. */
  private hasStrip = false;
  /** Each way in which its own letters may stand for the model's. */
  private readonly renamings: ReadonlyMap<string, string>[];
  /** "X X O" is a row of a board, and so is "XXO". */
  private readonly tightRow: RegExp;

  /** `model` reads the boards that these are compared with. */
  constructor(outputs: Iterable<string>, model?: BoardReader) {
    const pieces = model && model.marks.size <= MOST_RENAMED ? [...model.marks].join("").toUpperCase() : "";
    this.tightRow = new RegExp(`^[\\s|]*[XO${pieces}._-]{3,}[\\s|]*$`);
    const pictures = [...new Set(outputs)].flatMap((output) => picturesIn(output.split("\n"), this.tightRow));
    for (const [height, alike] of groupBy(pictures, (picture) => picture.height)) {
      const isFixed = ([cell, mark]: [string, string]): boolean => alike.every(({ marks }) => marks.get(cell) === mark);
      const fixed = new Set([...alike[0].marks].filter(isFixed).map(([cell]) => cell));
      const cells = [...new Set(alike.flatMap(({ marks }) => [...marks.keys()]))].filter((cell) => !fixed.has(cell));
      const axis = (at: number): number[] =>
        [...new Set(cells.map((cell) => Number(cell.split(" ")[at])))].sort((a, b) => a - b);
      const isGrid = axis(0).length > 1 && axis(1).length > 1;
      const isStrip = axis(0).length === 1 && axis(1).length >= LEAST_IN_STRIP && (model?.hasStrip ?? areStrips(alike));
      if (!isGrid && !isStrip) continue;
      this.hasStrip ||= isStrip;
      this.grids.set(height, { rows: axis(0), columns: axis(1), fixed });
      for (const [cell, mark] of alike.flatMap(({ marks }) => [...marks])) if (!fixed.has(cell)) this.marks.add(mark);
    }
    this.renamings = renamingsOf(this.marks, model?.marks ?? this.marks);
  }

  /** The last board among `lines`, and the numbers of the lines that belong to any board. */
  read(lines: readonly string[]): { board?: { key: string; also: string[]; row: number }; rows: Set<number> } {
    if (this.grids.size === 0) return { rows: new Set() };
    const boards = picturesIn(lines, this.tightRow).filter(({ height }) => this.grids.has(height));
    const rows = new Set(boards.flatMap((board) => board.rows));
    const last = boards.at(-1);
    const grid = this.grids.get(last?.height ?? 0);
    if (last === undefined || grid === undefined) return { rows };
    const cells = [...last.marks]
      .filter(([cell]) => !grid.fixed.has(cell))
      .map(([cell, mark]) => {
        const [row = 0, column = 0] = cell.split(" ").map(Number);
        return `${grid.rows.indexOf(row)},${grid.columns.indexOf(column)}${mark}`;
      });
    const key = `[${cells.join(" ")}]`;
    const also = this.renamings.map((names) => key.replace(MARK, (mark) => names.get(mark) ?? mark));
    return { board: { key, also, row: last.rows[0] ?? 0 }, rows };
  }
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

function picturesIn(lines: readonly string[], tightRow: RegExp): Picture[] {
  const pictures: Picture[] = [];
  let picture: Picture | undefined;
  lines.forEach((line, at) => {
    const strip = LABELLED_STRIP.exec(line)?.[1];
    if (strip !== undefined) pictures.push(...picturesIn([strip], tightRow).map((one) => ({ ...one, rows: [at] })));
    if (line.trim() === "" || (WORD.test(line) && !tightRow.test(line))) picture = undefined;
    else if (!RULE.test(line) && !FRAME_ROW.test(line)) {
      if (picture === undefined) {
        picture = { rows: [], height: 0, width: line.trimEnd().length, marks: new Map() };
        pictures.push(picture);
      }
      for (const { 0: mark, index } of line.slice(0, 200).matchAll(MARK)) {
        picture.marks.set(`${picture.height} ${index}`, mark.toLowerCase());
      }
      picture.rows.push(at);
      picture.height += 1;
    }
  });
  // A lone row of numbers is no board.
  return pictures.filter(
    ({ height, marks, rows }) => height > 1 || marks.size > 0 || !/\d/.test(lines[rows[0] ?? 0] ?? ""),
  );
}
