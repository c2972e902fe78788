import { counted } from "../../engine/words.js";
import { defineCommand, listOption, resultsArgument } from "../options.js";
import { print, warn } from "../output.js";

const MOST_SHOWN = 10;

export const starterOption = listOption(
  "Code that you handed out, to be ignored in the search for copies (repeatable)",
);

export const similarCommand = defineCommand({
  command: "similar [results]",
  describe: "List the programs of a graded class that are most alike",
  builder: (yargs) =>
    yargs
      .positional("results", resultsArgument)
      .options({ starter: starterOption })
      .example("$0 similar", "Look for copies in the class that you have just graded"),
  async handler({ results, starter }) {
    const { runSimilar } = await import("../../library/similar.js");
    const { file, programs, pairs } = await runSimilar(results, { starter, onWarning: warn });
    print(`Compared ${counted(programs, "program")}, and wrote ${file}.`);
    if (pairs.length === 0)
      return print("No two share any code, apart from starter code and code that most of the class has.");
    print("\nThe most alike, where 1 means the same code:");
    for (const { a, b, similarity } of pairs.slice(0, MOST_SHOWN)) print(`  ${similarity.toFixed(2)}  ${a} and ${b}`);
    print('\nA high figure is a reason to look, and proves nothing. "playgrade review" shows each pair side by side.');
  },
});
