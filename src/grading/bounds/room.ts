import type { Reply } from "../../referee/program.js";

/** How much of a program's output one grading keeps, in characters. */
export interface Room {
  reply: number;
  total: number;
}

type Turn = Pick<Reply, "output" | "draws">;

const LEAST = { reply: 8 * 1024, total: 24 * 1024 * 1024 };
const DRAW_CHARACTERS = 16;
/** More turns than any grading plays. */
const TURNS = 50_000;

/** Leaves ample room for a program whose turns are like `usual`: those of the solution, or of the sample runs. */
export function roomFor(usual: readonly Turn[]): Room {
  const longest = usual.reduce((most, { output }) => Math.max(most, output.length), 0);
  const mean = usual.reduce((total, turn) => total + sizeOf(turn), 0) / Math.max(1, usual.length);
  return { reply: Math.max(LEAST.reply, 4 * longest), total: Math.max(LEAST.total, TURNS * mean) };
}

export function sizeOf({ output, draws = [] }: Turn): number {
  return output.length + DRAW_CHARACTERS * draws.length;
}
