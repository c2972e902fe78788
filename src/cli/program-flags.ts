import type { Argv } from "yargs";
import { InputError } from "../engine/errors.js";
import type { ProgramSource } from "../runners/contract.js";
import { ruleOption, sandboxMode, sandboxOption, seedOption, textOption } from "./options.js";
import { warn } from "./output.js";

export const commandOption = textOption("A shell command that runs the program, in any language");

/** What `check` and `replay` share. */
export function withSubmissionFlags(yargs: Argv) {
  return yargs
    .positional("assignment", { type: "string", demandOption: true, describe: "A game's name or an assignment file" })
    .positional("submission", { type: "string", describe: "A folder, a source file or a zip" })
    .options({ command: commandOption, seed: seedOption, rule: ruleOption, sandbox: sandboxOption });
}

export interface StagedProgram {
  source: ProgramSource;
  sandboxed: boolean;
  /** What to call it in results. */
  name: string;
  hash?: string;
}

/** Hands `use` the program that the flags name, unpacked if it is a zip, and clears up afterwards. */
export async function withProgram<Result>(
  flags: { submission?: string | undefined; command?: string | undefined; sandbox?: string | undefined },
  use: (program: StagedProgram) => Promise<Result>,
): Promise<Result> {
  const { submission, command } = flags;
  if ((submission === undefined) === (command === undefined)) {
    throw new InputError("Name one program: a submission's path, or else --command.");
  }
  const mode = sandboxMode(flags.sandbox, "auto");
  const { resolveSandbox } = await import("../runners/sandbox.js");
  if (submission === undefined) {
    return use({
      source: { command: command ?? "" },
      sandboxed: await resolveSandbox(mode, warn),
      name: command ?? "",
    });
  }
  const { stageSubmission } = await import("../submission/stage-submission.js");
  const { basename, resolve } = await import("node:path");
  const staged = await stageSubmission(submission);
  try {
    const sandboxed = await resolveSandbox(mode, warn);
    return await use({
      source: { path: staged.folder },
      sandboxed,
      name: basename(resolve(submission)),
      hash: staged.hash,
    });
  } finally {
    await staged.close();
  }
}
