import { counted } from "../engine/words.js";
import { OUT_OF_MEMORY, type Reply } from "../referee/program.js";
import type { Limits } from "./limits.js";

export const problems = {
  hung: ({ replySeconds }: Limits) => `it neither asked for input nor ended within ${counted(replySeconds, "second")}`,
  flooded: ({ outputKb }: Limits) => `it printed more than ${outputKb} KB without asking for input`,
  outOfMemory: "it ran out of memory",
  unsure: "playgrade could not tell whether it was waiting for input",
};

/** A crash in words, and what was thrown. */
export type Crash = Pick<Reply, "problem" | "thrown">;

export const MEMORY_CRASH: Crash = { problem: problems.outOfMemory, thrown: OUT_OF_MEMORY };

/** How long a reply may take. A program that has hung once gets less, though never less than it has needed. */
export class Patience {
  private hasHung = false;
  private slowest = 0;

  constructor(private readonly limits: Limits) {}

  get seconds(): number {
    const { replySeconds } = this.limits;
    return this.hasHung ? Math.min(replySeconds, Math.max(replySeconds / 3, 2 * this.slowest)) : replySeconds;
  }

  record(state: string, startedAt: number): void {
    if (state === "hung") this.hasHung = true;
    else if (state === "waiting") this.slowest = Math.max(this.slowest, (performance.now() - startedAt) / 1000);
  }
}

export function plainLineEnds(output: string): string {
  return output.includes("\r") ? output.replace(/\r+\n?/g, "\n") : output;
}
