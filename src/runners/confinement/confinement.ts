import { MachineError } from "../../engine/errors.js";
import type { Wrap } from "./access.js";
import { bubblewrap, bubblewrapCommand } from "./bubblewrap.js";
import { limitCommand } from "./resource-limits.js";
import { requireSeatbelt, seatbeltCommand } from "./seatbelt.js";
import { type Account, studentAccount } from "./student-account.js";

/** How student code is kept in. */
export interface Confinement {
  readonly kind: "bubblewrap" | "seatbelt" | "account" | "none";
  /** For `account`: the user to start every process as. */
  readonly account?: Account;
  readonly wrap: Wrap;
}

export async function chooseConfinement(sandboxed: boolean): Promise<Confinement> {
  const account = studentAccount();
  if (account)
    return { kind: "account", account, wrap: (command, { limits }) => [...limitCommand(limits), ...command] };
  return sandboxed ? systemSandbox() : { kind: "none", wrap: (command) => [...command] };
}

/** The sandbox of this system. Throws a MachineError that says why there is none, and the mend. */
export async function systemSandbox(): Promise<Confinement> {
  if (process.platform === "darwin") {
    await requireSeatbelt();
    return { kind: "seatbelt", wrap: seatbeltCommand };
  }
  if (process.platform === "win32") {
    throw new MachineError(
      'On Windows, containing a program needs WSL 2 or a container. Run "wsl --install" and use playgrade there, or use the Dockerfile in its repository.',
    );
  }
  if (process.platform !== "linux") throw new MachineError("It needs Linux with bubblewrap, macOS, or a container.");
  const found = await bubblewrap();
  return { kind: "bubblewrap", wrap: (command, access) => [...bubblewrapCommand(found, access), ...command] };
}
