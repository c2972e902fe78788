import { counted } from "../../engine/words.js";
import type { Cell, Row } from "../../referee/read/drawings.js";
import { commonest, countBy, neighbours } from "../../statistics/tally.js";
import { figuresIn } from "../drawings.js";

/** The first difference between two drawings. */
export interface Flaw {
  due: Row;
  own?: Row | undefined;
  isSure: boolean;
  text: string;
}

/** The place of a row that starts under the third figure of its neighbour. */
const FAR_IN = 5;

/**
 * Compares two drawings of one height. The program's may be wider, as one with spaces between its stars is, and may
 * use another sign unless the sign was `typed`. `above` rows of other drawings come before them.
 */
export function flawOfMarks(
  due: readonly Row[],
  own: readonly Row[],
  typed: string | undefined,
  above: number,
): Flaw | undefined {
  const signs = new Map(typed === undefined ? [] : [[typed, typed]]);
  const isOtherSign = ({ text }: Cell, wanted = ""): boolean => {
    if (!signs.has(wanted) && ![...signs.values()].includes(text)) signs.set(wanted, text);
    return signs.get(wanted) !== text;
  };
  const pairs = due.map((row, n): [Row, Row] => [row, own[n] as Row]);
  const unlike = pairs.findIndex(
    ([{ marks }, row]) =>
      marks.length !== row.marks.length || row.marks.some((cell, n) => isOtherSign(cell, marks[n]?.text)),
  );
  if (unlike !== -1) return otherRow(due, own, unlike, above);
  if (own.some(({ isLabelled }) => isLabelled)) return undefined;

  const scale = (stepOf(own) ?? 1) / (stepOf(due) ?? 1);
  const shifts = pairs.map(([wanted, row]) =>
    row.marks.map(({ column }, n) => column - scale * (wanted.marks[n] as Cell).column),
  );
  const starts = shifts.map(([first = 0]) => first);
  const margin = starts.includes(0) ? 0 : commonest(countBy(starts, Number));
  const off = shifts.findIndex((row) => row.some((shift) => shift !== margin));
  const [wanted, row] = pairs[off === -1 ? 0 : off] as [Row, Row];
  const found = { due: wanted, own: row, isSure: off !== -1 };
  if (off === -1) {
    const [left, ownLeft] = [due, own].map((rows) => Math.min(...rows.map(indentOf))) as [number, number];
    const text = `the program's drawing has the right shape, but starts ${counted(ownLeft, "space")} from the left, and the solution's ${left}`;
    return margin === 0 || left === ownLeft ? undefined : { ...found, text };
  }
  if (starts[off] === margin)
    return {
      ...found,
      text: `the gaps in row ${above + off + 1} of the program's drawing do not give the solution's shape`,
    };
  return { ...found, text: describeIndent(wanted, row, above + off) };
}

/** Compares two patterns of numbers or letters. Any spaces may part them, and so may none where each is one digit. */
export function flawOfFigures(due: readonly Row[], own: readonly Row[], above: number): Flaw | undefined {
  const [wanted = [], shown = []] = [due, own].map((rows) =>
    figuresIn(rows).map((row) => row.join(" ").replace(/\b0+\B/g, "")),
  );
  const isPacked = [due, own].some((rows) => rows.every(({ figures }) => figures.length === 1));
  const isSame = (text: string, n: number): boolean =>
    text === shown[n] || (isPacked && text.replaceAll(" ", "") === shown[n]?.replaceAll(" ", ""));
  const unlike = wanted.findIndex((text, n) => !isSame(text, n));
  return unlike === -1 ? misplacedFigures(due, own, true) : otherRow(due, own, unlike, above);
}

/**
 * A row that has the right numbers, and starts at another place beside its neighbour. Only the handout can say whether
 * that matters. Long numbers make a right pyramid crooked, so outside a table only single digits are compared.
 */
export function misplacedFigures(due: readonly Row[], own: readonly Row[], isDrawing: boolean): Flaw | undefined {
  const keyOf = (rows: readonly Row[]): string =>
    rows.map(({ figures }) => figures.map(({ text }) => text).join("")).join();
  const areTogether = ([one, next]: [Row, Row]): boolean =>
    !one.isLabelled && !next.isLabelled && next.at === one.at + 1;
  const drawn = new Map(
    neighbours(own)
      .filter(areTogether)
      .map((pair) => [keyOf(pair), pair]),
  );
  const isPacked = (rows: readonly Row[]): boolean => isDrawing && rows.every(({ figures }) => figures.length === 1);
  const cellsOf = (rows: readonly Row[], all: readonly Row[]) =>
    rows.map((row) => (isPacked(all) ? row.marks : row.figures));
  for (const pair of neighbours(due).filter(areTogether)) {
    const other = drawn.get(keyOf(pair));
    if (other === undefined) continue;
    const [cells, ownCells] = [cellsOf(pair, due), cellsOf(other, own)];
    const place = placeOf(cells);
    const isTold = isDrawing
      ? cells.flat().every(({ text }) => text.length === 1)
      : Math.abs(place) >= FAR_IN && place % 2 !== 0 && cells.flat().every(({ text }) => /^\d+$/.test(text));
    if (!isTold || place === placeOf(ownCells)) continue;
    const inner = (cells[0]?.length ?? 0) <= (cells[1]?.length ?? 0) ? 0 : 1;
    const text = `the program's row "${other[inner].line.trim()}" does not line up with its neighbour as the solution's does`;
    return { due: pair[inner], own: other[inner], isSure: false, text };
  }
  return undefined;
}

/** Where one row starts beside the other: 1 at its first cell, 2 between that and the next, 3 at the next, and so on. */
function placeOf([one = [], other = []]: readonly (readonly Cell[])[]): number {
  const endOf = ({ column, text }: Cell): number => column + text.length;
  const placeIn = ([first]: readonly Cell[], row: readonly Cell[]): number =>
    first === undefined
      ? 0
      : row.filter((cell) => endOf(cell) <= first.column).length +
        row.filter(({ column }) => column < endOf(first)).length;
  const [inOther, inOne] = [placeIn(one, other), placeIn(other, one)];
  return inOther >= inOne ? inOther : -inOne;
}

function otherRow(due: readonly Row[], own: readonly Row[], n: number, above: number): Flaw {
  const [wanted, row] = [due[n], own[n]] as [Row, Row];
  const text = `row ${above + n + 1} of the program's drawing is "${row.line.trim()}", but the solution's is "${wanted.line.trim()}"`;
  return { due: wanted, own: row, isSure: true, text };
}

function describeIndent(wanted: Row, row: Row, n: number): string {
  const [spaces, due] = [indentOf(row), indentOf(wanted)];
  const start = `row ${n + 1} of the program's drawing`;
  return spaces === due
    ? `${start} does not line up with the other rows as the solution's does`
    : `${start} has ${counted(spaces, "space")} before it, but the solution's has ${due}`;
}

function indentOf({ marks }: Row): number {
  return marks[0]?.column ?? 0;
}

/** The least distance between two marks of a row. */
function stepOf(rows: readonly Row[]): number | undefined {
  const steps = rows.flatMap(({ marks }) => neighbours(marks).map(([one, next]) => next.column - one.column));
  return steps.length === 0 ? undefined : Math.min(...steps);
}
