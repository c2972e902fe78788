import { TYPING_LIMITS } from "../engine/transcript.js";
import { printable } from "../files/printable.js";
import { decodeText } from "../files/text.js";

export interface Moves {
  lines: readonly string[];
  /** True for the rows of a text, where a blank one need not be meant for typing. */
  blanksAreLayout: boolean;
}

/** The lines to type into a game, from a file's text. Blank rows are layout. */
export function typedLinesOf(text: string): string[] {
  return movesIn(text).lines.filter((line) => line !== "");
}

export function movesIn(text: string): Moves {
  return { lines: text.replace(/\n$/, "").split("\n").map(tidyLine), blanksAreLayout: true };
}

/** Drops what a saved transcript could not keep, so that a line reads the same typed, saved and replayed. */
export function tidyLine(line: string): string {
  return printable(line.replace(/[\u00a0\u202f]/g, " ").trimEnd());
}

const NEWLINE = 0x0a;
const MAX_LINE_BYTES = 4 * TYPING_LIMITS.lineLength;
const MAX_UTF16_BYTES = 1024 * 1024;

/** Each line of a terminal or a pipe, as soon as it is whole. One that is far too long is handed over unfinished. */
export async function* linesFrom(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pending = Buffer.alloc(0);
  for await (const chunk of stream) {
    pending = Buffer.concat([pending, chunk]);
    // Nobody types UTF-16: it is a redirected file, and cannot be cut at a byte.
    const isUtf16 = pending.length > 1 && [0xfffe, 0xfeff].includes(pending.readUInt16BE());
    if (isUtf16 && pending.length <= MAX_UTF16_BYTES) continue;
    const whole = isUtf16 ? 0 : pending.lastIndexOf(NEWLINE) + 1;
    yield* decodeLines(pending.subarray(0, whole));
    pending = pending.subarray(whole);
    if (pending.length > MAX_LINE_BYTES) break;
  }
  yield* decodeLines(pending);
}

function decodeLines(bytes: Buffer): string[] {
  return bytes.length === 0 ? [] : decodeText(bytes).replace(/\n$/, "").split("\n").map(tidyLine);
}
