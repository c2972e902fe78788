import { closeSync, openSync, writeSync } from "node:fs";
import type { Luck } from "../../referee/program.js";
import type { Workspace } from "../workspace.js";
import { encodeLuck } from "./luck-records.js";

const HEADER_BYTES = 3 * Float64Array.BYTES_PER_ELEMENT;

/**
 * The file from which a game takes its luck, which may be more than a pipe holds. Its header, read at every draw, is
 * the turn (0 in a game without luck), the turn on which the queues last changed, and their length.
 */
export class LuckFile {
  private readonly file: number;
  private header = { turn: 0, changed: 0, length: 0 };

  constructor(workspace: Workspace) {
    this.file = openSync(workspace.write("luck", Buffer.alloc(HEADER_BYTES)), "r+");
    workspace.onClose(() => closeSync(this.file));
  }

  get isOn(): boolean {
    return this.header.turn > 0;
  }

  startGame(luck: Luck | undefined): void {
    this.header = { turn: 0, changed: 0, length: 0 };
    if (luck) this.advance(luck);
    else this.writeHeader();
  }

  startTurn(luck: Luck | undefined): void {
    if (this.isOn) this.advance(luck);
  }

  private advance(luck: Luck | undefined): void {
    const turn = ++this.header.turn;
    if (luck) {
      const queues = encodeLuck(luck);
      writeSync(this.file, queues, 0, queues.byteLength, HEADER_BYTES);
      this.header = { turn, changed: turn, length: queues.length };
    }
    this.writeHeader();
  }

  private writeHeader(): void {
    const { turn, changed, length } = this.header;
    writeSync(this.file, Float64Array.of(turn, changed, length), 0, HEADER_BYTES, 0);
  }
}
