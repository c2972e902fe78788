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
  describe: "See that saved games (scenarios) still print the same text",
  builder: (yargs) =>
    yargs
      .positional("scenarios", {
        type: "string",
        array: true,
        describe: "Scenario files or folders [default: ./scenarios, or else playgrade's own]",
      })
      .options({
        game: textOption("The game or assignment file whose scenarios to play"),
        update: { type: "boolean", describe: "Save what the game or the solution prints as the expected text" },
        submission: fileOption(
          "submission",
          "Play the scenarios on this student's program: a source file, a folder or a zip",
        ),
        command: commandOption,
        sandbox: sandboxOption,
        json: jsonOption,
        junit: junitOption,
      })
      .example("$0 verify", "Play the scenarios in ./scenarios")
      .example("$0 verify my-scenarios --update", "Save the expected text")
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
