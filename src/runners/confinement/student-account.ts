import { execaSync } from "execa";
import { MachineError } from "../../engine/errors.js";

export interface Account {
  name: string;
  uid: number;
  gid: number;
}

let last: Account | undefined;

/** The user that PLAYGRADE_RUN_AS names, for containers such as Gradescope's, where bubblewrap cannot run. */
export function studentAccount(): Account | undefined {
  const name = process.env.PLAYGRADE_RUN_AS;
  if (!name) return undefined;
  if (process.getuid?.() !== 0) {
    throw new MachineError(`PLAYGRADE_RUN_AS=${name} works only when playgrade runs as root. Unset it, or use sudo.`);
  }
  if (last?.name === name) return last;
  const id = (flag: string): number => Number(execaSync("id", [flag, "--", name], { reject: false }).stdout);
  const uid = id("-u");
  const gid = id("-g");
  if (!(uid > 0 && gid > 0)) {
    throw new MachineError(`PLAYGRADE_RUN_AS=${name} must name an unprivileged user. Make one with "useradd student".`);
  }
  last = { name, uid, gid };
  return last;
}
