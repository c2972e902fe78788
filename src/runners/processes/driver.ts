import type { ChildProcess } from "node:child_process";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Draw } from "../../referee/program.js";

/** A `game` starts one, and a `line` is typed into it. */
export type Request = { game: { seed: number; fractions: readonly number[] } } | { line: string };

export type Move = Request & { seconds: number; outputBytes: number };

export interface Outcome {
  /** `lost`: the server ended during this move. `stale`: it cannot take the move, and a new server must. */
  state: "waiting" | "ended" | "hung" | "flooded" | "unsure" | "lost" | "stale";
  output: string;
  /** For `ended`, as a shell gives it: 128 and more for a signal. */
  status?: number;
  draws?: Draw[];
}

/** Plays games through a server, which is one of assets/servers. */
export interface Driver {
  readonly server: ChildProcess;
  move(move: Move): Promise<Outcome>;
  /** Also kills what has left the server's process group, as `timeout` does. */
  close(): Promise<void>;
}

/**
 * A `host` says when its game reads. The game is `solitary` if it has no thread, child or timer that could print after
 * that. Of a `command` nothing is known, and it is reached through the named pipes in a folder.
 */
export type ServerKind = { kind: "host"; isSolitary: boolean } | { kind: "command"; pipes: string };

export const BOOT_SECONDS = 60;
const QUICK_ROUNDS = 60;
const napCell = new Int32Array(new SharedArrayBuffer(4));

/** Gives the game the processor between two looks. Most replies take less than a timer's shortest delay. */
export async function pause(round: number): Promise<void> {
  if (round >= QUICK_ROUNDS) return setTimeout(Math.min(10, round / QUICK_ROUNDS));
  if (round === 0) return setImmediate();
  Atomics.wait(napCell, 0, 0, 0.01 * round);
}
