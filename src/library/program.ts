import path from "node:path";
import { InputError } from "../engine/errors.js";
import type { ProgramSource } from "../runners/contract.js";
import { resolveSandbox } from "../runners/sandbox.js";
import { sandboxMode } from "./options.js";

export interface NamedProgram {
  submission?: string | undefined;
  command?: string | undefined;
  sandbox?: string | undefined;
}

export interface StagedProgram {
  source: ProgramSource;
  sandboxed: boolean;
  /** What to call it in results. */
  name: string;
  hash?: string;
}

/** Hands `use` the program that is named, unpacked if it is a zip, and clears up afterwards. */
export async function withProgram<Result>(
  { submission, command, sandbox }: NamedProgram,
  warn: (text: string) => void,
  use: (program: StagedProgram) => Promise<Result>,
): Promise<Result> {
  if ((submission === undefined) === (command === undefined)) {
    throw new InputError(
      "Name one program after the assignment: its source file or its folder. For another language, use --command instead.",
    );
  }
  const mode = sandboxMode(sandbox, "auto");
  if (submission === undefined) {
    const name = command ?? "";
    return use({ source: { command: name }, sandboxed: await resolveSandbox(mode, warn), name });
  }
  const { stageSubmission } = await import("../submission/stage-submission.js");
  const staged = await stageSubmission(submission);
  try {
    const sandboxed = await resolveSandbox(mode, warn);
    const name = path.basename(path.resolve(submission));
    return await use({ source: { path: staged.folder }, sandboxed, name, hash: staged.hash });
  } finally {
    await staged.close();
  }
}
