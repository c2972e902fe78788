import { defineCommand, jsonOption, junitOption, optionsOf } from "../options.js";
import { warn } from "../output.js";
import { overridesOption, resultsFolderOption } from "./grade.js";

export const mergeCommand = defineCommand({
  command: "merge <folder..>",
  describe: 'Join the parts of a class that "grade --shard" split',
  builder: (yargs) =>
    yargs
      .positional("folder", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "The results folder of each part",
      })
      .options({ out: resultsFolderOption, overrides: overridesOption, json: jsonOption, junit: junitOption })
      .example("$0 merge shard-1 shard-2 shard-3", "Join three parts"),
  async handler(flags) {
    const { runMerge } = await import("../../library/merge.js");
    const { printClass } = await import("../class-output.js");
    const options = optionsOf(flags, "out", "overrides", "junit");
    printClass(await runMerge(flags.folder, { ...options, onWarning: warn }), flags.json);
  },
});
