import type { Fault } from "../../referee/ledger.js";
import { groupBy } from "../../statistics/tally.js";
import type { Played } from "../follow.js";
import { textOf } from "../recording.js";
import type { Table } from "../table.js";

// For a right program, the chance that 120 games stay within 20 results that hold a quarter of the odds is below 1e-37.
const GAMES = 120;
const FEW_RESULTS = 20;
const SMALL_SHARE = 0.25;

/** Where the solution's first luck can come out in very many ways and the program's in few, as with a missing shuffle. */
export async function varietyFault(table: Table): Promise<Fault | undefined> {
  const { standard } = table;
  const { sample = [] } = standard.exploration;
  const base = sample[0]?.game;
  if (base === undefined) return undefined;
  const sumOf = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const counts = [...groupBy(sample, ({ game }) => standard.requiredPartOf(textOf(game))).values()]
    .map((alike) => sumOf(alike.map(({ count }) => count)))
    .sort((a, b) => b - a);
  const results = new Map<string, Played>();
  for (let games = 0; games < GAMES; games++) {
    const played = await table.tryFreely(base);
    results.set(textOf(played), played);
    const isFew = results.size <= FEW_RESULTS && sumOf(counts.slice(0, results.size)) <= SMALL_SHARE * sumOf(counts);
    if (!isFew || !table.canTry || played.turns.length < base.turns.length) return undefined;
  }
  const [first] = results.values();
  const ways = results.size === 1 ? "always came out the same" : `came out in only ${results.size} ways`;
  return {
    kind: "too little is left to chance",
    message: `In ${GAMES} runs, the game below ${ways}. The solution's comes out in ${counts.length} ways or more, so a random choice or a shuffle is missing or has no effect.`,
    at: first && { exchange: first.session.last },
  };
}
