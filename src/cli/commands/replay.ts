import { DEFAULT_SEED } from "../../engine/defaults.js";
import { defineCommand, wholeOption } from "../options.js";
import { print, warn } from "../output.js";
import { withSubmissionFlags } from "../program-flags.js";

export const replayCommand = defineCommand({
  command: "replay <assignment> [submission]",
  describe: "Print the whole of a game that the feedback quotes",
  builder: (yargs) =>
    withSubmissionFlags(yargs)
      .options({ index: { ...wholeOption("index", "The game's number, from the feedback", 0), demandOption: true } })
      .example("$0 replay hw.yaml Guess.java --index 12", "Show game 12"),
  async handler(flags) {
    const { loadAssignment } = await import("../../assignment/assignment.js");
    const { replayGame } = await import("../../grading/replay.js");
    const { withProgram } = await import("../../library/program.js");
    const assignment = await loadAssignment({ source: flags.assignment, rules: flags.rule });
    const { lines, repeatable } = await withProgram(flags, warn, ({ source, sandboxed }) =>
      replayGame(assignment, source, { seed: flags.seed ?? DEFAULT_SEED, sandboxed }, flags.index),
    );
    if (!repeatable)
      warn("playgrade cannot repeat this program's random numbers, so this game may differ from the graded one.");
    for (const { text, faults } of lines) {
      print(`${faults.length > 0 ? ">>" : "  "}| ${text}`.trimEnd(), faults.length > 0 ? "red" : undefined);
      for (const fault of faults) print(`    ^ ${fault}`, "red");
    }
  },
});
