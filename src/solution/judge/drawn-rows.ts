import { isSolid, type Row, rowsIn } from "../../referee/read/drawings.js";
import { figuresIn, picturesAmong } from "../drawings.js";
import type { Meeting } from "./hearing.js";
import type { Pairing } from "./pairing.js";

/** A frame is wider than any row of a drawing by more than this. */
const FRAME_MARGIN = 4;

/**
 * The ways to tell a program's drawing from the frames, prompts and results around it: the rows that have the solution's
 * signs, the rows with any signs, and the rows that follow labels.
 */
export function drawnRows(wanted: readonly Row[], pairing: Pairing, meeting: Meeting): Row[][] {
  const { said, asks } = meeting;
  const prompt = asks === undefined ? undefined : said.output.split("\n").length - 1;
  const all = rowsIn(said.output).filter(({ at }) => at !== prompt);
  const inkOf = ({ marks }: Row): string[] => marks.map(({ text }) => text.replace(/\d/, "0"));
  const inks = new Set(wanted.flatMap(inkOf));
  const hasInk = (row: Row): boolean => inkOf(row).some((ink) => inks.has(ink));
  const bare = all.filter(({ isLabelled }) => !isLabelled);
  if (pairing.standard.script.drawings.areFixed)
    return [bare.filter(hasInk), bare].map((rows) => picturesAmong(rows).flat());
  const isBeside = besideTest(wanted, all, pairing, meeting);
  return [bare.filter(hasInk), bare, all.filter((row) => row.isLabelled && hasInk(row))].map((rows) => {
    const kept: Row[] = [];
    // A frame may look just like a row of the drawing, and a result like its tip.
    let spare = wanted.length - rows.filter((row) => !isBeside(row)).length;
    for (const row of rows) if (!isBeside(row) || (isAsLong(row, wanted[kept.length]) && spare-- > 0)) kept.push(row);
    return kept;
  });
}

export function isAsLong(row: Row, other: Row | undefined): boolean {
  const sizeOf = (one: Row): number => figuresIn([one]).flat().join("").length || one.marks.length;
  return other !== undefined && sizeOf(row) === sizeOf(other);
}

function besideTest(
  wanted: readonly Row[],
  all: readonly Row[],
  { decoration, standard }: Pairing,
  { due, asks }: Meeting,
): (row: Row) => boolean {
  const others = due.clauses.filter(({ line }) => !wanted.some((row) => row.line === line));
  const results = new Set(others.flatMap(({ values }) => values.map(({ text }) => text)));
  const wide = all.filter(({ marks }) => marks.length > standard.script.drawings.widest + FRAME_MARGIN);
  const hasFrame = wide.length <= 2 && wide.every(isSolid);
  const last = all.findLast(({ figures }) => figures.length > 0);
  const hasFiguresAt = (line: number): boolean => all.some(({ at, figures }) => at === line && figures.length > 0);
  const isResult = ({ figures: [first, next], isLabelled, at }: Row): boolean =>
    first !== undefined &&
    next === undefined &&
    (isLabelled || (results.has(first.text) && !hasFiguresAt(at + 1) && (!hasFiguresAt(at - 1) || at === last?.at)));
  return (row) => decoration.has(row, asks) || (hasFrame && wide.includes(row)) || isResult(row);
}
