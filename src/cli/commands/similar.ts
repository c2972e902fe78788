import { DEFAULT_RESULTS_FOLDER } from "../../engine/defaults.js";
import { counted } from "../../engine/words.js";
import { defineCommand, listOption } from "../options.js";
import { print, warn } from "../output.js";

const MOST_SHOWN = 10;

export const starterOption = listOption("A file or folder of code that you handed out, which is no copy (repeatable)");

export const similarCommand = defineCommand({
  command: "similar [results]",
  describe: "List the programs of a graded class that are most alike",
  builder: (yargs) =>
    yargs
      .positional("results", { type: "string", describe: `The results folder [default: ${DEFAULT_RESULTS_FOLDER}]` })
      .options({ starter: starterOption })
      .example("$0 similar playgrade-results", "Write similarity.csv there"),
  async handler({ results = DEFAULT_RESULTS_FOLDER, starter }) {
    const { runSimilar } = await import("../../library/similar.js");
    const { file, programs, pairs } = await runSimilar(results, { starter, onWarning: warn });
    print(`Compared ${counted(programs, "program")}, and wrote ${file}.`);
    if (pairs.length === 0) return print("No two have any code of their own in common.");
    print("\nThe most alike, from 0 to 1:");
    for (const { a, b, similarity } of pairs.slice(0, MOST_SHOWN)) print(`  ${similarity.toFixed(2)}  ${a} and ${b}`);
    print('\nA high figure is a reason to look, and proves nothing. "playgrade review" shows each pair side by side.');
  },
});
