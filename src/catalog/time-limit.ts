import { runInNewContext } from "node:vm";
import { InputError } from "../engine/errors.js";
import { isModulePath } from "./user-modules.js";

const SECONDS = 60;

/** Plays one game with a strategy, and stops a user's module that would never finish it. */
export function playInTime<Result>(strategy: string, play: () => Result, seconds = SECONDS): Result {
  if (!isModulePath(strategy)) return play();
  try {
    // Nothing else can interrupt a loop on this thread.
    return runInNewContext("play()", { play }, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new InputError(
      `The game had not finished after ${seconds} seconds. Look in ${strategy} for a call that never returns.`,
    );
  }
}
