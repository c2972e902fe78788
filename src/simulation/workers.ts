import { Tinypool } from "tinypool";
import { isModulePath } from "../catalog/user-modules.js";
import { InputError, messageOf } from "../engine/errors.js";
import { packagePath } from "../files/package-files.js";
import { type Chunk, type ChunkResult, type PlayedChunk, PREPARING, WAITING } from "./chunk.js";
import { failureIn } from "./labels.js";
import type { Batch } from "./plan.js";

/** How long a user's code may take, in seconds. */
export interface Patience {
  prepare: number;
  game: number;
}

const PATIENCE: Patience = { prepare: 60, game: 10 };
const LOOKS_A_SECOND = 4;
const CHUNK = { first: 100, milliseconds: 20, mostRows: 500 };

export type Span = Pick<Chunk, "seed" | "from" | "to" | "withRows">;

/** Threads that play games. Even one job gets a thread, since only then can a call that never returns be stopped. */
export class Workers {
  private readonly pool: Tinypool;

  constructor(
    private readonly jobs: number,
    private readonly patience = PATIENCE,
  ) {
    this.pool = new Tinypool({
      filename: packagePath("dist/simulation/worker.js"),
      minThreads: jobs,
      maxThreads: jobs,
    });
    // What a user's code throws between two chunks, from a timer of its own, spoils no game.
    this.pool.on("error", () => {});
  }

  /** The games of `span` in order, in chunks. Only a few are ever held, and the first faulty game is the one thrown. */
  async *play(batch: Batch, span: Span): AsyncGenerator<PlayedChunk> {
    const running: Promise<ChunkResult>[] = [];
    let size = CHUNK.first;
    for (let from = span.from; from < span.to || running.length > 0; ) {
      while (from < span.to && running.length < 2 * this.jobs) {
        const to = Math.min(span.to, from + size);
        const chunk = this.run(batch, { ...span, from, to });
        // It is awaited in its turn, or dropped when an earlier one fails.
        chunk.catch(() => {});
        running.push(chunk);
        from = to;
      }
      const result = await (running.shift() as Promise<ChunkResult>);
      if ("failure" in result) throw new InputError(result.failure);
      const fitting = Math.ceil((result.totals.games * CHUNK.milliseconds) / result.milliseconds);
      size = Math.min(fitting, 10 * size, span.withRows ? CHUNK.mostRows : fitting);
      yield result;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private run({ game: _game, seats: _seats, ...batch }: Batch, span: Span): Promise<ChunkResult> {
    const position = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT)).fill(WAITING);
    const checked = isModulePath(batch.source) || isModulePath(batch.strategy);
    const chunk: Chunk = { ...span, batch, checked, position };
    const played = this.pool.run(chunk);
    return checked ? this.watch(chunk, played) : played;
  }

  private watch({ batch, seed, from, position }: Chunk, played: Promise<ChunkResult>): Promise<ChunkResult> {
    return new Promise((resolve) => {
      const fail = (message: string): void =>
        resolve({ failure: failureIn(batch, seed, Math.max(from, position[0] as number), message) });
      let last = WAITING;
      // Looks are counted, not timed, so that a suspended process is not taken for a hung one.
      let looks = 0;
      const timer = setInterval(() => {
        looks = position[0] === last && last !== WAITING ? looks + 1 : 0;
        last = position[0] as number;
        const [what, seconds] =
          last === PREPARING ? ["prepare", this.patience.prepare] : ["The game", this.patience.game];
        if (looks < seconds * LOOKS_A_SECOND) return;
        fail(
          `${what} had not finished after ${seconds} seconds. Look in ${batch.strategy} for a call that never returns.`,
        );
      }, 1000 / LOOKS_A_SECOND);
      played
        .then(resolve, (error: unknown) => fail(`The thread that played it stopped: ${messageOf(error)}`))
        .finally(() => clearInterval(timer));
    });
  }
}
