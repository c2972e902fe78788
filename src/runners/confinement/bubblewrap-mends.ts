import { readFileSync, realpathSync } from "node:fs";

/** The text of a file of the system's, if it is there. */
type ReadSetting = (file: string) => string | undefined;

/** What bubblewrap says where AppArmor lets it make a user namespace, and then do nothing in it. */
const HOLLOW_NAMESPACE = /uid map: Permission denied|RTM_NEW(ADDR|LINK): Operation not permitted/;
const SWITCHES = { "kernel.unprivileged_userns_clone": 1, "user.max_user_namespaces": 15_000 };

/** Why the bubblewrap at `program` cannot start, given what it `said`, and the mend. */
export function bubblewrapMend(program: string, said: string, read: ReadSetting = readSetting): string {
  const setting = (name: string) => read(`/proc/sys/${name.replaceAll(".", "/")}`);
  const cannot = `bubblewrap is installed but cannot start (${said})`;
  const isContainer = ["/.dockerenv", "/run/.containerenv"].some((file) => read(file) !== undefined);
  const restriction = setting("kernel.apparmor_restrict_unprivileged_userns");
  // A container shows its host's setting, but cannot change it.
  if (HOLLOW_NAMESPACE.test(said) || (restriction === "1" && !isContainer)) {
    const profile = `abi <abi/4.0>, profile playgrade-bwrap "${realpathSync(program)}" flags=(unconfined) { userns, }`;
    const file = "/etc/apparmor.d/playgrade-bwrap";
    return `${cannot}, because AppArmor restricts user namespaces, as it does on Ubuntu 24.04 and later. Allow them for bubblewrap with this command:
  echo '${profile}' | sudo tee ${file} && sudo apparmor_parser -r ${file}
(Until the next restart, "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0" allows them for every program.)`;
  }
  const off = Object.entries(SWITCHES).find(([name]) => setting(name) === "0");
  if (off) return `${cannot}, because user namespaces are off. Turn them on with "sudo sysctl -w ${off.join("=")}".`;
  if (isContainer) {
    return `${cannot}, as is usual in a container. Run playgrade as root, with PLAYGRADE_RUN_AS set to an unprivileged user.`;
  }
  return `${cannot}. Install version 0.5 or later on a machine that allows user namespaces.`;
}

function readSetting(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return undefined;
  }
}
