import { DEFAULT_RESULTS_FOLDER } from "../../engine/defaults.js";
import { defineCommand, jobsOption, jsonOption, optionsOf, sandboxOption } from "../options.js";

export const regradeCommand = defineCommand({
  command: "regrade [results]",
  describe: 'Repeat the last "grade" of a results folder, with the same inputs and flags',
  builder: (yargs) =>
    yargs
      .positional("results", { type: "string", describe: `The results folder [default: ${DEFAULT_RESULTS_FOLDER}]` })
      .options({ jobs: jobsOption, sandbox: sandboxOption, json: jsonOption })
      .example("$0 regrade", "Apply the decisions that you have filled in"),
  async handler(flags) {
    const { runRegrade } = await import("../../library/regrade.js");
    const { showGrading } = await import("../class-output.js");
    const options = optionsOf(flags, "jobs", "sandbox");
    await showGrading((watch) => runRegrade(flags.results, { ...options, ...watch }), flags.json);
  },
});
