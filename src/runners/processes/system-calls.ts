import { statSync } from "node:fs";
import { readMemory, readProc } from "./proc-files.js";

/** What a sleeping thread waits for. `input-or-timer` will also wake by itself within the time allowed. */
export type Wait = "input" | "input-or-timer" | "timer" | "other";

type Call = "read" | "poll" | "ppoll" | "select" | "epoll" | "epoll2" | "sleep";

const NUMBERS: Partial<Record<string, Record<Call, number[]>>> = {
  x64: {
    read: [0, 19, 275],
    poll: [7],
    ppoll: [271],
    select: [23, 270],
    epoll: [232, 281],
    epoll2: [441],
    sleep: [35, 230],
  },
  arm64: { read: [63, 65, 76], poll: [], ppoll: [73], select: [72], epoll: [22], epoll2: [441], sleep: [101, 115] },
};
const CALLS = new Map(
  Object.entries(NUMBERS[process.arch] ?? {}).flatMap(([call, numbers]) =>
    numbers.map((n) => [String(n), call as Call]),
  ),
);
const READABLE = 1;

/** Whether this machine shows which system call a process is in. */
export function canWatch(pid: string): boolean {
  return CALLS.size > 0 && readProc(`${pid}/syscall`) !== "";
}

/** `input` is the inode of the game's input pipe. A timeout beyond `horizon` seconds counts as none. */
export function waitOf(pid: string, task: string, input: bigint, horizon: number): Wait | "running" {
  const [number = "", ...words] = readProc(`${task}/syscall`).trim().split(" ");
  if (words.length === 0) return "running";
  const call = CALLS.get(number);
  if (call === undefined) return "other";
  if (call === "sleep") return "timer";
  const [first = 0n, second = 0n, third = 0n, fourth = 0n, fifth = 0n] = words.map(BigInt);
  const isInput = (descriptor: number | bigint): boolean => inodeOf(pid, descriptor) === input;
  if (call === "read") return isInput(first) ? "input" : "other";

  const millis = (value: bigint): number => (BigInt.asIntN(32, value) < 0 ? Infinity : Number(value) / 1000);
  const pointed = (address: bigint): number => {
    const time = address === 0n ? undefined : readMemory(pid, address, 8);
    return time?.length === 8 ? Number(time.readBigInt64LE()) : Infinity;
  };
  let watchesInput = false;
  let timeout = Infinity;
  if (call === "select") {
    watchesInput = selected(pid, Number(first), second).some(isInput);
    timeout = pointed(fifth);
  } else if (call === "poll" || call === "ppoll") {
    watchesInput = polled(pid, first, Number(second)).some(isInput);
    timeout = call === "poll" ? millis(third) : pointed(third);
  } else {
    watchesInput = readProc(`${pid}/fdinfo/${first}`).includes(` ino:${input.toString(16)} `);
    timeout = call === "epoll" ? millis(fourth) : pointed(fourth);
  }
  if (timeout > horizon) return watchesInput ? "input" : "other";
  return watchesInput ? "input-or-timer" : "timer";
}

function selected(pid: string, count: number, address: bigint): number[] {
  const bits = readMemory(pid, address, Math.ceil(Math.min(count, 1024) / 8));
  const all = Array.from({ length: bits.length * 8 }, (_, descriptor) => descriptor);
  return all.filter((descriptor) => (bits.readUInt8(descriptor >> 3) >> (descriptor & 7)) & 1);
}

function polled(pid: string, address: bigint, count: number): number[] {
  const table = readMemory(pid, address, 8 * count);
  const rows = Array.from({ length: table.length >> 3 }, (_, row) => 8 * row);
  return rows.filter((at) => table.readInt16LE(at + 4) & READABLE).map((at) => table.readInt32LE(at));
}

/** Of a pipe or a socket. */
export function inodeOf(pid: string, descriptor: number | bigint): bigint | undefined {
  try {
    const stats = statSync(`/proc/${pid}/fd/${descriptor}`, { bigint: true });
    return stats.isFIFO() || stats.isSocket() ? stats.ino : undefined;
  } catch {
    return undefined;
  }
}
