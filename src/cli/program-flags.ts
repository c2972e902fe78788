import type { Argv } from "yargs";
import { assignmentArgument, ruleOption, sandboxOption, seedOption, textOption } from "./options.js";

export const commandOption = textOption("A shell command that runs the program, for any other language");

/** What `check` and `replay` share. */
export function withSubmissionFlags(yargs: Argv) {
  return yargs
    .positional("assignment", assignmentArgument)
    .positional("submission", { type: "string", describe: "The program: a source file, a folder or an archive" })
    .options({ command: commandOption, seed: seedOption, rule: ruleOption, sandbox: sandboxOption });
}
