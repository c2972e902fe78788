/** The call or an input file is wrong. The message names the file, the place and the mend. Exit status 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** Another run is working in the results folder. The same call may succeed once that has ended. */
export class FolderInUseError extends InputError {
  override name = "FolderInUseError";
}

/** The machine lacks something, such as a JDK or disk space. The message says how to get it. Exit status 3. */
export class MachineError extends Error {
  override name = "MachineError";
}

/** One submission's process was lost, on a machine that can run others. A class run sends it to review and goes on. */
export class ProcessLostError extends MachineError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
