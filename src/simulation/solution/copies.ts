import type { Program } from "../../referee/program.js";
import { type OpenedSolution, openSolution, type Solution } from "../../solution/solution.js";

/** Running copies of a solution, which share out games. Close it. */
export class Copies {
  private readonly opened: OpenedSolution[] = [];

  constructor(private readonly solution: Solution) {}

  /** Starts copies until there are `count`. */
  async grow(count: number): Promise<void> {
    const more = Array.from({ length: Math.max(0, count - this.opened.length) }, async () => {
      this.opened.push(await openSolution(this.solution));
    });
    // All must have settled before any is closed.
    await Promise.allSettled(more);
    await Promise.all(more);
  }

  /** The results for `from` up to, but not including, `to`, in order. The first faulty game is the one thrown. */
  async play<Result>(
    from: number,
    to: number,
    playOne: (program: Program, index: number) => Promise<Result>,
  ): Promise<Result[]> {
    const games: Promise<Result>[] = [];
    let hasFailed = false;
    const work = async ({ program }: OpenedSolution): Promise<void> => {
      while (!hasFailed && from + games.length < to) {
        const game = playOne(program, from + games.length);
        games.push(game);
        await game.catch(() => {
          hasFailed = true;
        });
      }
    };
    await Promise.all(this.opened.map(work));
    const results: Result[] = [];
    for (const game of games) results.push(await game);
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.opened.map(({ close }) => close()));
  }
}
