import { InputError, MachineError, messageOf } from "../engine/errors.js";
import { errorCode, explainFailure, explainFileError } from "../files/file-errors.js";
import { warn } from "./output.js";

export const EXIT = { failureFound: 1, badInput: 2, ourFault: 3 } as const;

/** Prints an error without its stack, and sets the exit status for its kind. */
export function reportFailure(thrown: unknown): void {
  const error = explainFailure(thrown);
  process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.ourFault;
  if (error instanceof InputError || error instanceof MachineError) warn(error.message);
  else if (process.env.PLAYGRADE_DEBUG && error instanceof Error) warn(error.stack ?? error.message);
  else warn(`internal error: ${messageOf(error)}. Please report it; PLAYGRADE_DEBUG=1 shows where it happened.`);
}

/** A reader that leaves early, as `head` does, is no failure: the work and its exit status stand. */
export function watchOutputStreams(): void {
  let reported = false;
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (errorCode(error) === "EPIPE" || reported) return;
    reported = true;
    reportFailure(explainFileError(error, "standard output", "write"));
    process.once("exit", () => {
      process.exitCode = EXIT.ourFault;
    });
  });
}
