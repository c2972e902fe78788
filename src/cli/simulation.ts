import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { runSimulate } from "../library/simulate.js";
import type { Findings } from "../library/simulation.js";
import type { SimulateOptions } from "../library/types.js";
import { alignedLines } from "../reports/simulation/text.js";
import { print, printJson } from "./output.js";
import { delayedProgressBar } from "./progress-bar.js";

const FORMAT_VERSION = 1;
/**
 * Lets V8 compile a whole game as one function, so that its views and events are never allocated. The flag holds for the
 * whole process, which is why the library does not set it.
 */
const INLINE_WHOLE_GAMES = "--max-inlined-bytecode-size-cumulative=5000";

export async function showSimulation(game: string | undefined, options: SimulateOptions, json = false): Promise<void> {
  setFlagsFromString(INLINE_WHOLE_GAMES);
  const { out = "reports" } = options;
  const bar = await delayedProgressBar();
  const watched: SimulateOptions = { ...options, out, onWarning: bar.warn, onProgress: ({ done }) => bar.update(done) };
  await runSimulate(game, watched, ({ seed, rows }, findings) => {
    bar.stop();
    if (json) printJson({ formatVersion: FORMAT_VERSION, seed, summary: rows });
    else printTables(findings);
  }).finally(bar.stop);
  if (!json) print(`Wrote ${path.join(out, "summary.csv")}. The charts are in ${path.join(out, "index.html")}.`);
}

function printTables({ introduction, tables }: Findings): void {
  for (const line of introduction) print(line);
  for (const table of tables) {
    print(table.title, "bold");
    for (const line of alignedLines(table)) print(line);
    print();
  }
}
