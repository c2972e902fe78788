import { barIn } from "./bars.js";
import { BLANK } from "./clauses.js";
import { MAX_LINE } from "./sentences.js";

export const DRAWING_FORM = `(drawing) ${BLANK}`;

/** A mark or a number, and the column in which it starts. */
export interface Cell {
  text: string;
  column: number;
}

/** A line that may be part of a drawing. */
export interface Row {
  line: string;
  /** Its place among the lines of its output. */
  at: number;
  marks: readonly Cell[];
  /** Its numbers and runs of letters. */
  figures: readonly Cell[];
  /** True where words stand before it, so that its place on the line says nothing. */
  isLabelled: boolean;
}

const TAB_STOP = 8;
const LABEL = /^.*[:=](?=[^:=]*\d)/;

/** The lines of `output` that have no words, or only a label before a bar or some numbers. */
export function rowsIn(output: string): Row[] {
  return output.split("\n").flatMap((line, at) => rowOf(line, at) ?? []);
}

export function rowOf(line: string, at = 0): Row | undefined {
  const text = withoutTabs(line.slice(0, MAX_LINE));
  const bar = barIn(text);
  const label = LABEL.exec(text)?.[0] ?? "";
  const isLabelledBar = bar !== undefined && /[\p{L}\d]/u.test(text) && bar[0].trim() !== text.trim();
  const drawn = isLabelledBar ? bar[0] : text.slice(label.length);
  const marks = cellsIn(drawn, /\S/gu);
  if (marks.length === 0 || hasWord(drawn)) return undefined;
  return { line, at, marks, figures: cellsIn(drawn, /-?[\p{L}\d]+/gu), isLabelled: drawn !== text };
}

/** Cuts `rows` where other lines stand between them. */
export function blocksOf(rows: readonly Row[]): Row[][] {
  const starts = [...rows.keys()].filter((n) => rows[n - 1]?.at !== (rows[n] as Row).at - 1);
  return starts.map((start, n) => rows.slice(start, starts[n + 1]));
}

/** True for an unbroken line of one sign, which may be a rule or a frame. */
export function isSolid({ marks, figures }: Row): boolean {
  return figures.length === 0 && new Set(marks.map(({ text }) => text)).size === 1;
}

/** "AAA" and "ABCBA", whose letters skip none of the alphabet, are rows of a pattern. */
function hasWord(text: string): boolean {
  return (text.match(/\p{L}{2,}/gu) ?? []).some((run) => {
    const codes = new Set([...run].map((letter) => letter.charCodeAt(0)));
    return Math.max(...codes) - Math.min(...codes) >= codes.size;
  });
}

function cellsIn(text: string, pattern: RegExp): Cell[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ text: found, column: index }));
}

function withoutTabs(line: string): string {
  return line.split("\t").reduce((done, part) => done + " ".repeat(TAB_STOP - (done.length % TAB_STOP)) + part);
}
