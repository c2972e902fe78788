import { MachineError } from "../engine/errors.js";
import type { SandboxMode } from "./contract.js";

/** Whether student code will run in the sandbox. */
export async function resolveSandbox(mode: SandboxMode, warn: (text: string) => void): Promise<boolean> {
  if (mode === "require") {
    throw new MachineError("There is no sandbox. Install bubblewrap, or add --sandbox off if you trust the programs.");
  }
  if (mode === "auto") warn("There is no sandbox, so the program runs with your own access to files and the network.");
  return false;
}
