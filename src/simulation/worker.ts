import { loadGame } from "../catalog/games.js";
import { loadStrategy } from "../catalog/strategies.js";
import { InputError, messageOf } from "../engine/errors.js";
import { type Chunk, type ChunkResult, PREPARING } from "./chunk.js";
import { gameRowsOf } from "./game-rows.js";
import { failureIn } from "./labels.js";
import { type Seating, Table } from "./table.js";

// It would end this thread alone, without a word, and leave the others waiting.
process.exit = () => {
  throw new Error("process.exit cannot be called during a game");
};

/** The last batch's player, with whatever tables it has built. */
let prepared: { key: string; seating: Seating } | undefined;

export default async function playChunk(chunk: Chunk): Promise<ChunkResult> {
  const { batch, seed, from, position } = chunk;
  position[0] = PREPARING;
  try {
    const key = JSON.stringify([batch, seed]);
    if (prepared?.key !== key) prepared = { key, seating: await seat(chunk) };
    return playGames(prepared.seating, chunk);
  } catch (error) {
    if (!chunk.checked && !(error instanceof InputError)) throw error;
    return { failure: failureIn(batch, seed, Math.max(from, position[0]), messageOf(error)) };
  }
}

async function seat({ batch, seed, checked }: Chunk): Promise<Seating> {
  const game = await loadGame(batch.source);
  const strategy = await loadStrategy(game, batch.strategy);
  return { game, rules: batch.rules, player: strategy.prepare(batch.rules, batch.options), seed, checked };
}

function playGames(seating: Seating, { batch, seed, from, to, withRows, position }: Chunk): ChunkResult {
  const started = performance.now();
  const table = new Table(seating);
  const rowOf = withRows ? gameRowsOf(seating.game.name, batch, seed) : undefined;
  let rows = "";
  for (let index = from; index < to; index++) {
    position[0] = index;
    const outcome = table.play(index);
    if (rowOf) rows += rowOf(index, outcome);
  }
  return { totals: table.totals(), rows, milliseconds: performance.now() - started };
}
