import { printable } from "../files/printable.js";
import type { Evidence } from "../grading/results.js";

export type Excerpt = Pick<Evidence, "lines" | "marked">;

export const SIDES = { own: "Your program", expected: "The solution" } as const;

/** With the feedback's indent, a row is at most 110 columns. */
const MOST_COLUMNS = 108;
const LINES_BEFORE = 12;
const TAB_STOP = 8;
const GAP = 2;
const WIDE =
  /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu;
const UNSEEN = /[\p{Mn}\p{Cf}]/gu;

/** A game with ">>" at its fault, and the solution's side of it where there is one. */
export function evidenceLines(evidence: Evidence): string[] {
  if (evidence.expected === undefined) return markedLines(evidence);
  const own = shown(evidence);
  const expected = shown(evidence.expected);
  const level = Math.max(own.marked, expected.marked);
  const left = column(SIDES.own, own, level);
  const right = column(SIDES.expected, expected, level);
  const start = Math.max(...left.map(widthOf)) + GAP;
  if (start + Math.max(...right.map(widthOf)) > MOST_COLUMNS) {
    return [...column(SIDES.own, own), ...column(SIDES.expected, expected)];
  }
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const text = left[row] ?? "";
    return `${text}${" ".repeat(start - widthOf(text))}${right[row] ?? ""}`.trimEnd();
  });
}

function markedLines({ lines, marked }: Excerpt): string[] {
  return lines.map((line, index) => `${index === marked ? ">>" : "  "}| ${line}`.trimEnd());
}

/** Blank rows bring the marked line down to `level`. */
function column(heading: string, excerpt: Excerpt, level = excerpt.marked): string[] {
  return [`    ${heading}`, ...new Array<string>(level - excerpt.marked).fill(""), ...markedLines(excerpt)];
}

/** The lines near the mark, as they will be printed, so that they can be measured. */
function shown({ lines, marked }: Excerpt): Excerpt {
  const start = Math.max(0, marked - LINES_BEFORE);
  const near = lines.slice(start).map((line) => withoutTabs(printable(line)));
  return { lines: start > 0 ? near.with(0, "…") : near, marked: marked - start };
}

function withoutTabs(line: string): string {
  return line.split("\t").reduce((text, next) => text + " ".repeat(TAB_STOP - (widthOf(text) % TAB_STOP)) + next);
}

/** In a terminal's columns. */
function widthOf(text: string): number {
  return [...text.replace(UNSEEN, "").replace(WIDE, "..")].length;
}
