/** A line of a transcript, without the white space at its end, which no terminal shows. */
export interface Row {
  text: string;
  /** Its line in the text that it came from, from 1. */
  number: number;
}

/** An index into some rows, and one into that row's text. Past the last row, the transcript has ended. */
interface Spot {
  row: number;
  at: number;
}

export interface Mismatch {
  expected: Spot;
  actual: Spot;
}

export function rowsOf(transcript: string): Row[] {
  const text = transcript.replace(/[\u00a0\u202f]/g, " ").trimEnd();
  return text === "" ? [] : text.split("\n").map((line, index) => ({ text: line.trimEnd(), number: index + 1 }));
}

/** `saved` without blank rows that an editor or a paste has added: those that the engine does not print. */
export function withoutSpareRows(saved: readonly Row[], engine: readonly Row[]): Row[] {
  let next = 0;
  let inStep = true;
  return saved.filter(({ text }) => {
    if (inStep && text === "" && engine[next]?.text !== "") return false;
    inStep &&= text === engine[next++]?.text;
    return true;
  });
}

/** Where two transcripts first differ, if they do. */
export function findMismatch(
  expected: readonly Row[],
  actual: readonly Row[],
  freeLineBreaks = false,
): Mismatch | undefined {
  const left = textOf(expected);
  const right = textOf(actual);
  let i = 0;
  let j = 0;
  for (;;) {
    if (freeLineBreaks) {
      const leftGap = gapAt(left, i);
      const rightGap = gapAt(right, j);
      const isBreak = i === 0 || `${leftGap}${rightGap}`.includes("\n");
      if (isBreak || (leftGap !== "" && rightGap !== "")) [i, j] = [i + leftGap.length, j + rightGap.length];
    }
    if (left[i] !== right[j]) return { expected: spotAt(left, i), actual: spotAt(right, j) };
    if (i >= left.length) return undefined;
    i++;
    j++;
  }
}

const GAP = /\s*/y;

function gapAt(text: string, offset: number): string {
  GAP.lastIndex = offset;
  return GAP.exec(text)?.[0] ?? "";
}

function textOf(rows: readonly Row[]): string {
  return rows.map(({ text }) => `${text}\n`).join("");
}

function spotAt(text: string, offset: number): Spot {
  const lines = text.slice(0, offset).split("\n");
  return { row: lines.length - 1, at: lines.at(-1)?.length ?? 0 };
}
