import { defineCommand, jsonOption, junitOption, sandboxOption, textOption } from "../options.js";
import { commandOption } from "../program-flags.js";

export const verifyCommand = defineCommand({
  command: "verify [scenarios..]",
  describe: "Compare the engine, a solution or a program with expected transcripts",
  builder: (yargs) =>
    yargs
      .positional("scenarios", {
        type: "string",
        array: true,
        describe: "Scenario files or folders [default: ./scenarios, or else playgrade's own]",
      })
      .options({
        game: textOption("Only the scenarios of this game or assignment file, and those that name none"),
        update: { type: "boolean", describe: "Rewrite the expected transcripts from the engine or the solution" },
        submission: textOption("Compare this program instead: a folder, a source file or a zip"),
        command: commandOption,
        sandbox: sandboxOption,
        json: jsonOption,
        junit: junitOption,
      })
      .example("$0 verify", "Is the engine still right?")
      .example("$0 verify my-scenarios --update", "Write the expected transcripts")
      .example("$0 verify --game vampire-hunt --submission Vampire.java", "Score a program")
      .epilogue(
        "verify is exact: a program must print the same text and draw its random numbers in the same order. " +
          'A correct program that differs in either fails. To grade the logic, use "playgrade check".',
      ),
  handler: async (flags) => (await import("../verifying.js")).runVerification(flags),
});
