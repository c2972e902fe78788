import type { BatchSpec } from "./plan.js";
import type { Totals } from "./totals.js";

/** A worker's task: the games of a batch from index `from` up to, but not including, `to`. */
export interface Chunk {
  batch: BatchSpec;
  seed: number;
  from: number;
  to: number;
  withRows: boolean;
  /** Whether a user wrote the game or the strategy. */
  checked: boolean;
  /** Shared memory that holds `WAITING`, `PREPARING` or the index of the game in progress, so that a hang can be placed. */
  position: Float64Array;
}

export const WAITING = -2;
export const PREPARING = -1;

export interface PlayedChunk {
  totals: Totals;
  /** Lines of games.csv. */
  rows: string;
  milliseconds: number;
}

export type ChunkResult = PlayedChunk | { failure: string };
