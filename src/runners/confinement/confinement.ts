import { type Access, bubblewrap, bubblewrapCommand } from "./bubblewrap.js";
import { limitCommand } from "./resource-limits.js";
import { type Account, studentAccount } from "./student-account.js";

/** How student code is kept in. */
export interface Confinement {
  readonly kind: "bubblewrap" | "account" | "none";
  /** For `account`: the user to start every process as. */
  readonly account?: Account;
  wrap(command: readonly string[], access: Access): string[];
}

export async function chooseConfinement(sandboxed: boolean): Promise<Confinement> {
  const account = studentAccount();
  if (account)
    return { kind: "account", account, wrap: (command, { limits }) => [...limitCommand(limits), ...command] };
  if (sandboxed) {
    const found = await bubblewrap();
    return { kind: "bubblewrap", wrap: (command, access) => [...bubblewrapCommand(found, access), ...command] };
  }
  return { kind: "none", wrap: (command) => [...command] };
}
