import { diffArrays } from "diff";
import type { Transcribed } from "../engine/transcript.js";
import { printable } from "../files/printable.js";
import { findMismatch, type Mismatch, type Row, rowsOf } from "./compare.js";

/** The first place at which a game departs from its expected transcript. */
export interface Difference {
  /** In the expected transcript's file, from 1. */
  line: number;
  column: number;
  /** Null past the end of the transcript. */
  expected: string | null;
  actual: string | null;
  /** Every line typed before it. */
  input: string[];
  /** Lines that start with "- " for expected, "+ " for actual, and "  " for both. */
  diff: string[];
}

const CONTEXT_ROWS = 3;
const COMPARED_ROWS = 200;
const SHOWN_ROWS = 14;
const WIDTH = 160;

export function differenceFrom(
  expected: readonly Row[],
  game: Transcribed,
  freeLineBreaks = false,
): Difference | undefined {
  const actual = rowsOf(game.transcript);
  const mismatch = findMismatch(expected, actual, freeLineBreaks);
  if (mismatch === undefined) return undefined;
  const { row, at } = mismatch.actual;
  const offset = game.transcript.split("\n", row).reduce((sum, line) => sum + line.length + 1, at);
  return {
    line: expected[mismatch.expected.row]?.number ?? (expected.at(-1)?.number ?? 0) + 1,
    column: mismatch.expected.at + 1,
    expected: expected[mismatch.expected.row]?.text.slice(0, 1000) ?? null,
    actual: actual[row]?.text.slice(0, 1000) ?? null,
    input: game.typed.filter((_line, index) => (game.typedAt[index] ?? 0) < offset),
    // Where the two may break their lines differently, a diff of later lines would be noise.
    diff: diffOf(expected, actual, mismatch, freeLineBreaks ? 1 : COMPARED_ROWS),
  };
}

function diffOf(expected: readonly Row[], actual: readonly Row[], mismatch: Mismatch, length: number): string[] {
  const texts = (rows: readonly Row[], from: number, to: number): string[] =>
    rows.slice(Math.max(0, from), to).map(({ text }) => text);
  const { expected: left, actual: right } = mismatch;
  const wanted = texts(expected, left.row, left.row + length);
  const got = texts(actual, right.row, right.row + length);
  const lines = texts(expected, left.row - CONTEXT_ROWS, left.row).map((text) => `  ${clip(text, 0).shown}`);
  // Transcripts repeat themselves, so a plain diff would match a changed line with some later turn's.
  if (startsChanged(wanted, got)) {
    const { shown, caret } = clip(got.shift() ?? "", right.at);
    lines.push(`- ${clip(wanted.shift() ?? "", left.at).shown}`, `+ ${shown}`, `  ${caret}`);
  }
  for (const { added, removed, value } of diffArrays(wanted, got)) {
    lines.push(...value.map((text) => `${added ? "+" : removed ? "-" : " "} ${clip(text, 0).shown}`));
  }
  const end = Math.min(SHOWN_ROWS, lines.findLastIndex((line) => /^[+-]/.test(line)) + 3);
  const more = lines.slice(end).some((line) => /^[+-]/.test(line)) ? ["  … and more"] : [];
  return [...lines.slice(0, end), ...more].map((line) => line.trimEnd());
}

/** Whether the first lines stand for each other, and neither was added or dropped. */
function startsChanged([wanted, ...wantedNext]: string[], [got, ...gotNext]: string[]): boolean {
  if (wanted === undefined || got === undefined) return false;
  return !gotNext.slice(0, 2).includes(wanted) && !wantedNext.slice(0, 2).includes(got);
}

/** The part of `text` around `at`, and a line that points there. */
function clip(text: string, at: number): { shown: string; caret: string } {
  const from = at < WIDTH ? 0 : at - WIDTH / 2;
  const before = `${from > 0 ? "…" : ""}${printable(text.slice(from, at))}`;
  const after = `${printable(text.slice(at, from + WIDTH))}${text.length > from + WIDTH ? "…" : ""}`;
  return { shown: before + after, caret: `${before.replace(/[^\t]/gu, " ")}^` };
}
