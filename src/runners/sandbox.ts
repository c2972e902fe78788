import { MachineError } from "../engine/errors.js";
import { systemSandbox } from "./confinement/confinement.js";
import { studentAccount } from "./confinement/student-account.js";
import type { SandboxMode } from "./contract.js";

/** Whether student code will run in a sandbox. PLAYGRADE_RUN_AS takes its place, and meets `require`. */
export async function resolveSandbox(mode: SandboxMode, warn: (text: string) => void): Promise<boolean> {
  if (studentAccount() !== undefined || mode === "off") return false;
  const mend = await sandboxProblem();
  if (mend === undefined) return true;
  if (mode === "require") {
    throw new MachineError(
      `There is no sandbox to run students' code in. ${mend} Or add --sandbox off, to run it with your own access to files and the network.`,
    );
  }
  warn(`There is no sandbox, so the program runs with your own access to files and the network. ${mend}`);
  return false;
}

/** What to do to get a sandbox, if there is none. */
export async function sandboxProblem(): Promise<string | undefined> {
  try {
    await systemSandbox();
    return undefined;
  } catch (error) {
    if (error instanceof MachineError) return error.message;
    throw error;
  }
}
