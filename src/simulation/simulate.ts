import { isModulePath } from "../catalog/user-modules.js";
import { rulesLabel } from "./labels.js";
import type { Batch } from "./plan.js";
import { gamesForPrecision, progressToward, shortfallOf } from "./precision.js";
import { type BatchResult, isImplausible, resultOf, winsBySeat } from "./results.js";
import { addTotals, noTotals, type Totals } from "./totals.js";
import { type Patience, Workers } from "./workers.js";

export interface SimulationSettings {
  seed: number;
  jobs: number;
  /** Games a batch; with `precision`, the most. */
  games: number;
  /** The widest that an interval may be. */
  precision?: number | undefined;
  patience?: Patience;
  signal?: AbortSignal | undefined;
  warn(text: string): void;
  /** Given each game's line of games.csv, in order. */
  onRows?: ((rows: string) => void) | undefined;
  /** Given the share of the work that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

/** Plays each batch. Game K of every batch has the same dice. */
export async function simulate(batches: readonly Batch[], settings: SimulationSettings): Promise<BatchResult[]> {
  const workers = new Workers(settings.jobs, settings.patience);
  const said = new Set<string>();
  const warnOnce = (text: string): void => {
    if (!said.has(text)) settings.warn(text);
    said.add(text);
  };
  const results: BatchResult[] = [];
  try {
    for (const batch of batches) {
      const onProgress = (done: number): void => settings.onProgress?.((results.length + done) / batches.length);
      const exact = exactOddsOf(batch, warnOnce);
      const result = resultOf(batch, await playBatch(batch, workers, { ...settings, onProgress }), exact);
      for (const doubt of doubtsAbout(result, settings)) settings.warn(doubt);
      results.push(result);
    }
  } finally {
    await workers.close();
  }
  return results;
}

async function playBatch(batch: Batch, workers: Workers, settings: SimulationSettings): Promise<Totals> {
  const { seed, games, precision, onRows } = settings;
  const totals = noTotals();
  for (;;) {
    const wanted =
      precision === undefined ? games : gamesForPrecision(winsBySeat(batch, totals), totals.games, precision);
    const to = Math.min(games, wanted);
    if (to === totals.games) return totals;
    for await (const chunk of workers.play(batch, { seed, from: totals.games, to, withRows: onRows !== undefined })) {
      settings.signal?.throwIfAborted();
      addTotals(totals, chunk.totals);
      onRows?.(chunk.rows);
      settings.onProgress?.(
        precision === undefined
          ? totals.games / games
          : progressToward(precision, winsBySeat(batch, totals), totals.games),
      );
    }
  }
}

function exactOddsOf({ game, strategy, rules, options }: Batch, warn: (text: string) => void): number[] | undefined {
  const odds = isModulePath(strategy) ? undefined : game.simulation?.exactOdds?.(strategy, rules, options);
  if (odds === undefined || "bySeat" in odds) return odds?.bySeat;
  warn(`${game.name}, ${strategy}: the exact odds are left empty, because ${odds.tooLarge}.`);
  return undefined;
}

function doubtsAbout(result: BatchResult, { precision }: SimulationSettings): string[] {
  const { games } = result.totals;
  const name = [result.game.name, result.strategy, rulesLabel(result)].filter(Boolean).join(", ");
  const doubts: string[] = [];
  const odd = result.rates.find((rate) => isImplausible(rate, games));
  if (odd) {
    doubts.push(
      `${name}: ${odd.wins} wins in ${games} games is implausibly far from the exact rate of ${odd.exact?.toFixed(6)}. ` +
        "One of the two is wrong.",
    );
  }
  const shortfall = precision && shortfallOf(precision, winsBySeat(result, result.totals), games);
  if (shortfall) doubts.push(`${name}: ${shortfall}`);
  return doubts;
}
