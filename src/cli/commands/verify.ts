import { EXIT } from "../failures.js";
import {
  defineCommand,
  fileOption,
  jsonOption,
  junitOption,
  optionsOf,
  sandboxOption,
  textOption,
} from "../options.js";
import { type Colour, print, printJson, warn } from "../output.js";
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
        submission: fileOption("submission", "Compare this program instead: a folder, a source file or a zip"),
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
  async handler(flags) {
    const { runVerify } = await import("../../library/verify.js");
    const { verificationText } = await import("../../reports/verification.js");
    const options = optionsOf(flags, "game", "update", "submission", "command", "sandbox", "junit");
    const { results, verification } = await runVerify(flags.scenarios ?? [], { ...options, onWarning: warn });
    if (flags.json) printJson(results);
    else for (const line of verificationText(verification)) print(line, colourOf(line));
    const statuses = verification.verdicts.map(({ status }) => status);
    // A program that no scenario could be put to has not passed.
    if (statuses.includes("fail") || !statuses.includes("pass")) process.exitCode = EXIT.failureFound;
  },
});

function colourOf(line: string): Colour | undefined {
  if (/^(?:FAIL| {6}\+)/.test(line)) return "red";
  if (/^(?:pass| {6}-)/.test(line)) return "green";
  return line.startsWith("skip") ? "yellow" : undefined;
}
