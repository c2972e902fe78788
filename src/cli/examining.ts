import type { Assignment } from "../assignment/assignment.js";
import { examinationText } from "../authoring/examine/examination-text.js";
import { examine } from "../authoring/examine/examine.js";
import { InputError } from "../engine/errors.js";
import { resolveSandbox } from "../runners/sandbox.js";
import { EXIT } from "./failures.js";
import { DEFAULT_SEED, sandboxMode } from "./options.js";
import { type Colour, print, printJson, warn } from "./output.js";

interface Flags {
  seed?: number | undefined;
  sandbox?: string | undefined;
  bugs?: number | undefined;
  json?: boolean | undefined;
  junit?: string | undefined;
  summary?: string | undefined;
}

/** `check` with no submission: tests the assignment itself. */
export async function examineAssignment(assignment: Assignment, flags: Flags): Promise<void> {
  const stray = (["junit", "summary"] as const).find((flag) => flags[flag] !== undefined);
  if (stray !== undefined) {
    throw new InputError(`--${stray} reports on a program. Name one, or use --json for the test of the assignment.`);
  }
  const mode = sandboxMode(flags.sandbox, "auto");
  const examination = await examine(assignment, {
    seed: flags.seed ?? DEFAULT_SEED,
    bugs: flags.bugs,
    sandboxed: assignment.specification !== undefined && (await resolveSandbox(mode, warn)),
    onProgress: warn,
  });
  if (flags.json) printJson(examination);
  else for (const line of examinationText(examination)) print(line, colourOf(line));
  if (!examination.fit) process.exitCode = EXIT.failureFound;
}

function colourOf(line: string): Colour | undefined {
  return line.includes("NOT FIT") ? "red" : line.startsWith("WARNING") ? "yellow" : undefined;
}
