import { explainFailure } from "../files/file-errors.js";
import { withSignal } from "../runners/cancellation.js";
import { type Arguments, type OptionName, requireValid } from "./arguments.js";
import type { CallOptions, Progress } from "./types.js";

/** The way back to whoever made a call. */
export interface Caller {
  signal: AbortSignal | undefined;
  warn(text: string): void;
  progress(progress: Progress): void;
}

/** What every call does around its work: it checks what it was given, heeds the signal, and explains a failure. */
export async function call<Result>(
  given: Arguments & { options: CallOptions },
  known: readonly OptionName[],
  work: (caller: Caller) => Promise<Result>,
): Promise<Result> {
  requireValid(given, known);
  const { signal, onWarning, onProgress } = given.options;
  const caller: Caller = { signal, warn: (text) => onWarning?.(text), progress: (progress) => onProgress?.(progress) };
  signal?.throwIfAborted();
  try {
    const result = await withSignal(signal, () => work(caller));
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    signal?.throwIfAborted();
    throw explainFailure(error);
  }
}
