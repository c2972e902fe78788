import { MachineError } from "../../engine/errors.js";
import type { Access } from "./access.js";
import { seatbeltFlags } from "./seatbelt-profile.js";
import { selfTest } from "./self-test.js";

/** By its whole path, so that nothing on the PATH can stand in for it. */
export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

let tested: Promise<string | undefined> | undefined;

/** Throws a MachineError unless macOS's own sandbox, called Seatbelt, holds a program in on this machine. */
export async function requireSeatbelt(): Promise<void> {
  tested ??= selfTest(seatbeltCommand);
  const failure = await tested;
  if (failure === undefined) return;
  throw new MachineError(
    `The macOS sandbox failed its self-test: ${failure}. Use a terminal that is not itself in a sandbox, or playgrade's container.`,
  );
}

export function seatbeltCommand(command: readonly string[], access: Access): string[] {
  // macOS does not enforce a limit on memory, and counts the user's every process against one on processes.
  const limits = `ulimit -c 0 -f ${Math.ceil(access.limits.diskMb * 1024)} && exec "$@"`;
  return [SANDBOX_EXEC, ...seatbeltFlags(access), "/bin/bash", "--norc", "-c", limits, "playgrade", ...command];
}
