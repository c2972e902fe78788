import type { Argv } from "yargs";
import { ruleOption, sandboxOption, seedOption, textOption } from "./options.js";

export const commandOption = textOption("A shell command that runs the program, in any language");

/** What `check` and `replay` share. */
export function withSubmissionFlags(yargs: Argv) {
  return yargs
    .positional("assignment", { type: "string", demandOption: true, describe: "A game's name or an assignment file" })
    .positional("submission", { type: "string", describe: "A folder, a source file or an archive" })
    .options({ command: commandOption, seed: seedOption, rule: ruleOption, sandbox: sandboxOption });
}
