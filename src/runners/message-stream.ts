import type { Readable } from "node:stream";

/** Why there is no message: the stream closed, its time ran out, or it held something else. */
export type Silence = "closed" | "late" | "garbled";

const MAX_PENDING_CHARACTERS = 128 * 1024 * 1024;

/** Reads JSON objects, one a line, from a process that student code shares and so may corrupt. */
export class MessageStream<Message extends object> {
  private lines: string[] = [];
  private taken = 0;
  private partial = "";
  private pending = 0;
  private ending: Silence | undefined;
  private wake: (() => void) | undefined;

  /** With a `key`, a line counts only if it starts with that. */
  constructor(stream: Readable, key = "") {
    stream.setEncoding("utf8").on("data", (text: string) => {
      this.pending += text.length;
      if (this.pending > MAX_PENDING_CHARACTERS) {
        this.ending = "garbled";
        stream.destroy();
      }
      const pieces = text.split("\n");
      pieces[0] = this.partial + pieces[0];
      this.partial = pieces.pop() ?? "";
      for (const piece of pieces) {
        const isOwn = piece.startsWith(key);
        if (isOwn) this.lines.push(piece.slice(key.length));
        this.pending -= isOwn ? key.length : piece.length + 1;
      }
      if (this.lines.length > this.taken) this.wake?.();
    });
    stream.on("error", () => {});
    stream.on("close", () => {
      this.ending ??= "closed";
      this.wake?.();
    });
  }

  async next(seconds: number): Promise<Message | Silence> {
    if (this.taken === this.lines.length && this.ending === undefined) {
      [this.lines, this.taken] = [[], 0];
      await this.arrival(seconds);
    }
    const line = this.lines[this.taken];
    if (line === undefined) return this.ending ?? "late";
    this.taken++;
    this.pending -= line.length + 1;
    try {
      const message: unknown = JSON.parse(line);
      return typeof message === "object" && message !== null ? (message as Message) : "garbled";
    } catch {
      return "garbled";
    }
  }

  private async arrival(seconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      // Timers run before reads, so an answer that came while this process was stopped gets one more turn.
      timer = setTimeout(() => setImmediate(resolve), seconds * 1000);
    });
    clearTimeout(timer);
  }
}
