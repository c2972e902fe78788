import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32"];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|python.*|crypto-policies)$/;
/** What an interpreter or compiler keeps beside its `bin`. The rest of that folder may be somebody's home. */
const INSTALLATION =
  /^(bin|shims|lib(64|exec)?|include|conf|jre|release|pyvenv\.cfg|versions?|pyenv\.d|plugins|installs|.*-linux-gnu)$/;

/** bubblewrap's flags for the system's programs and libraries, and the few settings that they need. */
export function systemMounts(): string[] {
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  return [
    ...SYSTEM.filter((folder) => existsSync(folder)).flatMap(asItIs),
    ...["--dir", "/etc"],
    ...settings.flatMap((name) => ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`]),
  ];
}

/** `asStranger`: the sandbox's user owns nothing, so a private folder is shown entry by entry. */
export function readOnlyMounts(places: readonly string[], asStranger: boolean): string[] {
  const shown = [...SYSTEM];
  const flags: string[] = [];
  for (const place of places.toSorted()) {
    if (!existsSync(place) || shown.some((folder) => `${place}/`.startsWith(`${folder}/`))) continue;
    shown.push(place);
    const stats = statSync(place);
    // bubblewrap would make the parents of a file private.
    flags.push("--dir", path.dirname(place));
    if (place === "/" || !asStranger || !stats.isDirectory() || (stats.mode & 0o005) === 0o005) {
      flags.push("--ro-bind", place, place);
    } else {
      flags.push("--dir", place, ...readdirSync(place).flatMap((name) => asItIs(path.join(place, name))));
    }
  }
  return flags;
}

/** The folder's parent is private, and may be in a folder that is shown, so it is covered first. */
export function workspaceMounts(folder: string): string[] {
  const parent = path.dirname(folder);
  return ["--tmpfs", parent, "--ro-bind", folder, folder, "--remount-ro", parent];
}

/** What must be visible for the programs in `binFolder` to run. */
export function installationOf(binFolder: string): string[] {
  try {
    return [...new Set([binFolder, realpathSync(binFolder)])].flatMap((folder) => {
      const root = path.dirname(folder);
      if (root === "/" || !/^(bin|shims)$/.test(path.basename(folder))) return [folder];
      const parts = readdirSync(root).filter((name) => INSTALLATION.test(name));
      // conda keeps a JDK in lib/jvm, and the libraries that it needs in lib.
      return [
        ...parts.map((name) => path.join(root, name)),
        ...(root.endsWith("/lib/jvm") ? [path.dirname(root)] : []),
      ];
    });
  } catch {
    // A PATH often names folders that are not there.
    return [];
  }
}

function asItIs(place: string): string[] {
  return lstatSync(place).isSymbolicLink() ? ["--symlink", readlinkSync(place), place] : ["--ro-bind", place, place];
}
