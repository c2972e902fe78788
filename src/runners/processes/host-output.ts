import type { Draw } from "../../referee/program.js";
import { MAX_DRAWS } from "../luck.js";
import { decodeDraw } from "./luck-records.js";

/** No text has these bytes. A letter for the kind and four doubles follow them. */
const MARK = Buffer.from("\0\xffplay\xfe", "latin1");
const VALUES_AT = MARK.length + 1;
const SIGNAL_BYTES = VALUES_AT + 4 * Float64Array.BYTES_PER_ELEMENT;
const NOTHING = Buffer.alloc(0);

/**
 * What a Python, C or C++ host has sent since the last reply. Its signals come in the same stream as the game's output,
 * so that their order is known: `r`eady, `w`aiting for a line, a `d`raw, `e`nded with a status, and `h`ung.
 */
export class HostOutput {
  /** The value that came with `r`. */
  ready: number | undefined;
  pieces: Buffer[] = [];
  /** In bytes, with those beyond `limit`, which are not kept. */
  size = 0;
  limit = Number.POSITIVE_INFINITY;
  isReading = false;
  ending: number | "hung" | undefined;
  private draws: Draw[] = [];
  private isSkipping = false;
  private unfinished: Buffer = NOTHING;

  add(chunk: Buffer): void {
    const bytes = this.unfinished.length > 0 ? Buffer.concat([this.unfinished, chunk]) : chunk;
    let at = 0;
    for (;;) {
      const found = bytes.indexOf(MARK, at);
      const end = found < 0 ? startOfCutMark(bytes, at) : found;
      this.addText(bytes.subarray(at, end));
      at = end + SIGNAL_BYTES;
      if (at > bytes.length) {
        this.unfinished = end === bytes.length ? NOTHING : bytes.subarray(end);
        return;
      }
      this.addSignal(bytes, end);
    }
  }

  /** The reply so far. What comes next belongs to the next one. */
  take(): { output: string; draws: Draw[] } {
    const { pieces, draws, limit } = this;
    this.pieces = [];
    this.draws = [];
    this.size = 0;
    this.isReading = false;
    const bytes = pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
    return { output: bytes.toString("utf8", 0, Math.min(limit, bytes.length)), draws };
  }

  /** Forgets the last game, and all that it still sends if it has not ended yet. */
  startGame(isLastRunning: boolean): void {
    this.take();
    this.isSkipping = isLastRunning;
    this.ending = undefined;
  }

  private addText(text: Buffer): void {
    if (text.length === 0 || this.isSkipping) return;
    if (this.size <= this.limit) this.pieces.push(text);
    this.size += text.length;
  }

  private addSignal(bytes: Buffer, at: number): void {
    const kind = String.fromCharCode(bytes[at + MARK.length] ?? 0);
    const value = (index: number): number => bytes.readDoubleLE(at + VALUES_AT + 8 * index);
    if (this.isSkipping) this.isSkipping = kind !== "e" && kind !== "h";
    else if (kind === "w") this.isReading = true;
    else if (kind === "e") this.ending = value(0);
    else if (kind === "h") this.ending = "hung";
    else if (kind === "r") this.ready ??= value(0);
    else if (kind === "d" && this.draws.length < MAX_DRAWS) {
      const draw = decodeDraw(value(0), value(1), value(2), value(3));
      if (draw) this.draws.push(draw);
    }
  }
}

/** Where `bytes` end with the first part of a mark, or else their length. */
function startOfCutMark(bytes: Buffer, from: number): number {
  for (let at = Math.max(from, bytes.length - MARK.length + 1); at < bytes.length; at++) {
    if (bytes[at] === 0 && bytes.subarray(at).equals(MARK.subarray(0, bytes.length - at))) return at;
  }
  return bytes.length;
}
