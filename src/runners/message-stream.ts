import type { Readable } from "node:stream";
import { Wait } from "./wait.js";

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
  private readonly wait = new Wait();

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
      if (this.lines.length > this.taken) this.wait.end();
    });
    stream.on("error", () => {});
    stream.on("close", () => {
      this.ending ??= "closed";
      this.wait.end();
    });
  }

  async next(seconds: number): Promise<Message | Silence> {
    if (this.taken === this.lines.length && this.ending === undefined) {
      this.lines = [];
      this.taken = 0;
      await this.wait.forNews(seconds);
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
}
