import { defineCommand, jsonOption, junitOption } from "../options.js";
import { warn } from "../output.js";
import { DEFAULT_RESULTS_FOLDER, overridesOption, resultsFolderOption } from "./grade.js";

export const mergeCommand = defineCommand({
  command: "merge <folder..>",
  describe: 'Join the results of "grade --shard I/N" runs',
  builder: (yargs) =>
    yargs
      .positional("folder", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Each shard's results folder",
      })
      .options({ out: resultsFolderOption, overrides: overridesOption, json: jsonOption, junit: junitOption })
      .example("$0 merge shard-1 shard-2 shard-3", "Join three shards"),
  async handler(flags) {
    const { mergeShards } = await import("../../classroom/run/merge-shards.js");
    const { deliverClass } = await import("../class-output.js");
    const { out = DEFAULT_RESULTS_FOLDER } = flags;
    await deliverClass(await mergeShards(flags.folder, out, flags.overrides, warn), out, flags);
  },
});
