import { defineCommand, jobsOption, jsonOption, optionsOf, resultsArgument, sandboxOption } from "../options.js";

export const regradeCommand = defineCommand({
  command: "regrade [results]",
  describe: 'Repeat the last "grade", as after a change of points',
  builder: (yargs) =>
    yargs
      .positional("results", resultsArgument)
      .options({ jobs: jobsOption, sandbox: sandboxOption, json: jsonOption })
      .example("$0 regrade", "Apply your changes to the assignment file or to overrides.csv"),
  async handler(flags) {
    const { runRegrade } = await import("../../library/regrade.js");
    const { showGrading } = await import("../class-output.js");
    const options = optionsOf(flags, "jobs", "sandbox");
    await showGrading((watch) => runRegrade(flags.results, { ...options, ...watch }), flags.json);
  },
});
