import type { Outcome } from "../engine/game.js";
import { csvText } from "../files/csv.js";
import { replayCommand, rulesLabel } from "./labels.js";
import type { BatchSpec } from "./plan.js";

export const GAME_ROWS_HEADER = csvText([["game", "strategy", "rules", "seed", "index", "winner", "turns", "replay"]]);

/** Makes a batch's rows of games.csv. Its text goes through the CSV writer once, as only numbers differ between rows. */
export function gameRowsOf(
  gameName: string,
  batch: BatchSpec,
  seed: number,
): (index: number, outcome: Outcome) => string {
  const start = csvText([[gameName, batch.strategy, rulesLabel(batch), seed]]).trimEnd();
  const replay = csvText([[replayCommand(batch, seed, 0)]]);
  const indexAt = replay.lastIndexOf("0");
  const command = replay.slice(0, indexAt);
  const end = replay.slice(indexAt + 1);
  return (index, { winner, turns }) => `${start},${index},${(winner ?? -1) + 1},${turns},${command}${index}${end}`;
}
