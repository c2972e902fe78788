import { closeSync, openSync, readdirSync, readSync } from "node:fs";

const buffer = Buffer.alloc(16384);

/** A small file under /proc, or "" if its process has gone or may not be watched. */
export function readProc(file: string): string {
  return readAt(file, null, buffer.length).toString("latin1");
}

/** Bytes of a process's memory, good until the next read. */
export function readMemory(pid: string, address: bigint, length: number): Buffer {
  return readAt(`${pid}/mem`, address, Math.min(length, buffer.length));
}

export function listProc(folder: string): string[] {
  try {
    return readdirSync(`/proc/${folder}`);
  } catch {
    return [];
  }
}

export interface Stat {
  /** R running, S asleep, Z ended, and so on. */
  state: string;
  parent: string;
  session: string;
  threads: number;
  /** Whether the id is that of a further thread, and not of a process. */
  isThread: boolean;
  /** Processor time, its ended children's included. */
  seconds: number;
}

export function readStat(task: string): Stat | undefined {
  const text = readProc(`${task}/stat`);
  if (text === "") return undefined;
  // The name, in brackets, may itself hold spaces and brackets.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ", 36);
  const [state = "", parent = "", , session = ""] = fields;
  const seconds = fields.slice(11, 15).reduce((total, ticks) => total + Number(ticks) / 100, 0);
  return { state, parent, session, threads: Number(fields[17]), isThread: fields[35] === "-1", seconds };
}

function readAt(file: string, position: bigint | null, length: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(`/proc/${file}`, "r");
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
  } catch {
    return buffer.subarray(0, 0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
