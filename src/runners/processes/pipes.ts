import { closeSync, constants, fstatSync, openSync, readSync, writeSync } from "node:fs";
import path from "node:path";
import { errorCode } from "../../files/file-errors.js";

/** `orders` and `status` lead to and from the server; `input` and `output` to and from its games. */
export const PIPE_NAMES = ["orders", "status", "input", "output"] as const;
type PipeName = (typeof PIPE_NAMES)[number];

const buffer = Buffer.alloc(65536);

/**
 * Named pipes, held open at both ends and never blocking. Unlike Node's streams they can be emptied at a known
 * moment, they outlive each game, and a command can open them by name, as /dev/stdin.
 */
export class Pipes {
  private readonly descriptors: Record<PipeName, number>;

  constructor(folder: string) {
    const open = (name: PipeName) => openSync(path.join(folder, name), constants.O_RDWR | constants.O_NONBLOCK);
    this.descriptors = {
      orders: open("orders"),
      status: open("status"),
      input: open("input"),
      output: open("output"),
    };
  }

  get inputInode(): bigint {
    return fstatSync(this.descriptors.input, { bigint: true }).ino;
  }

  /** What is in the pipe now, up to its capacity. */
  read(name: PipeName): Buffer | undefined {
    const length = unlessBlocked(() => readSync(this.descriptors[name], buffer));
    return length === 0 ? undefined : Buffer.from(buffer.subarray(0, length));
  }

  writeLine(name: PipeName, line: string): void {
    unlessBlocked(() => writeSync(this.descriptors[name], `${line}\n`));
  }

  empty(): void {
    // A pipe holds 1 MB at the most, and a writer that is still alive must not keep us here.
    for (const name of PIPE_NAMES) for (let reads = 0; reads < 16 && this.read(name); ) reads++;
  }

  close(): void {
    for (const descriptor of Object.values(this.descriptors)) closeSync(descriptor);
  }
}

function unlessBlocked(transfer: () => number): number {
  try {
    return transfer();
  } catch (error) {
    if (errorCode(error) === "EAGAIN") return 0;
    throw error;
  }
}
