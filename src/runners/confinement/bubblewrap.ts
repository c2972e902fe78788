import { randomInt } from "node:crypto";
import { execa } from "execa";
import { MachineError } from "../../engine/errors.js";
import { findExecutable } from "../find-executable.js";
import { DEFAULT_LIMITS } from "../limits.js";
import type { Access } from "./access.js";
import { bubblewrapMend } from "./bubblewrap-mends.js";
import { hidingMounts } from "./hidden.js";
import { readOnlyMounts, systemMounts, workspaceMounts } from "./mounts.js";
import { bytes, limitCommand, utilLinux } from "./resource-limits.js";

interface Bubblewrap {
  program: string;
  /** Whether it can bound a temporary disk, as 0.7 and later can. */
  hasSize: boolean;
  /** When playgrade is root: the user ids from which each sandbox takes one. */
  userIds?: readonly [number, number];
}

/** Ranges that Linux systems give to nobody. The second fits a container that maps only 65,536 ids. */
const SPARE_USER_IDS = [
  [0x70000000, 0x7ffe0000],
  [60578, 61184],
] as const;

const probed = new Map<string, Promise<Bubblewrap>>();

/** The working bubblewrap of this machine. Throws a MachineError that says what is wrong, and the mend. */
export async function bubblewrap(): Promise<Bubblewrap> {
  const program = findExecutable("bwrap");
  if (program === undefined) throw new MachineError('Install bubblewrap ("sudo apt install bubblewrap").');
  const found = probed.get(program) ?? probe(program);
  probed.set(program, found);
  return found;
}

export function bubblewrapCommand({ program, hasSize, userIds }: Bubblewrap, access: Access): string[] {
  const { limits, workspace } = access;
  const disk = (folder: string) => [
    ...(hasSize ? ["--size", bytes(limits.diskMb)] : []),
    ...["--perms", "1777", "--tmpfs", folder],
  ];
  const shown = [...systemMounts(), ...disk("/tmp"), ...readOnlyMounts(access.readable, userIds !== undefined)];
  const { covers, seals } = hidingMounts(access.hidden, shown);
  return [
    program,
    ...["--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
    ...(userIds ? [] : ["--unshare-user"]),
    ...["--die-with-parent", "--hostname", "playgrade"],
    ...shown,
    ...covers,
    ...["--proc", "/proc", "--dev", "/dev"],
    ...(workspace ? workspaceMounts(workspace.folder) : []),
    ...access.writable.flatMap((folder) => ["--bind", folder, folder]),
    ...(workspace ? disk(workspace.scratch) : []),
    ...seals,
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", access.cwd, "--"],
    ...(userIds ? dropRoot(randomInt(...userIds)) : []),
    ...limitCommand(limits),
  ];
}

/**
 * Root sets up the mounts, since only root may reach an interpreter under /root, and then gives up everything. The
 * process limit is ignored for root and is counted by user, so each sandbox has a user of its own.
 */
function dropRoot(id: number): string[] {
  const identity = [`--reuid=${id}`, `--regid=${id}`, "--clear-groups"];
  return [utilLinux("setpriv"), ...identity, "--inh-caps=-all", "--no-new-privs", "--"];
}

async function probe(program: string): Promise<Bubblewrap> {
  const access = { limits: DEFAULT_LIMITS, cwd: "/", readable: [], writable: [], hidden: [] };
  let said: string | undefined;
  for (const userIds of process.getuid?.() === 0 ? SPARE_USER_IDS : [undefined]) {
    for (const hasSize of [true, false]) {
      const candidate = { program, hasSize, userIds };
      const [, ...args] = bubblewrapCommand(candidate, access);
      const { failed, stderr } = await execa(program, [...args, "/bin/sh", "-c", ":"], { reject: false });
      if (!failed) return candidate;
      said = stderr?.split("\n")[0];
      if (!said?.includes("--size")) break;
    }
  }
  throw new MachineError(bubblewrapMend(program, said || "it gave no reason"));
}
