import { lstatSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { installationOf } from "../confinement/mounts.js";
import { studentAccount } from "../confinement/student-account.js";
import { isExecutable, pathFolders } from "../find-executable.js";
import { otherTools } from "../other-tools.js";
import { minorOf } from "./versions.js";

export interface Python {
  executable: string;
  version: string;
  /** Where its standard library is. */
  prefix: string;
  readable: string[];
}

export const INSTALL_PYTHON =
  'Install Python 3.8 or later ("sudo apt install python3" on Debian or Ubuntu, or from https://www.python.org).';

const ASK = `import os, sys
assert sys.version_info >= (3, 8)
print(sys.executable, os.path.realpath(sys.executable), sys.version.split()[0], sys.base_prefix, sep="\\n")`;

const found = new Map<string, Promise<Python | undefined>>();

/** The first python3 on the PATH that student code can use, seen through any version manager's shim. */
export function findPython(): Promise<Python | undefined> {
  const key = `${process.env.PLAYGRADE_RUN_AS}:${process.env.PATH}`;
  const python = found.get(key) ?? search();
  found.set(key, python);
  return python;
}

/** The newest Python on the machine, if it is newer than `usual`. */
export async function newerPython(usual: Python): Promise<Python | undefined> {
  // One whose path shows an older version need not be started.
  const files = otherTools("python").filter((file) => !(Number(/3\.(\d+)$/.exec(file)?.[1]) <= minorOf(usual)));
  const all = await Promise.all(files.map(identify));
  const newer = all.flatMap((python) => (python && minorOf(python) > minorOf(usual) ? python : []));
  return newer.sort((one, other) => minorOf(other) - minorOf(one))[0];
}

async function search(): Promise<Python | undefined> {
  const isWindows = process.platform === "win32";
  const names = isWindows ? ["python.exe", "python3.exe", "py.exe"] : ["python3"];
  for (const file of pathFolders().flatMap((folder) => names.map((name) => path.join(folder, name)))) {
    const python = (isExecutable(file) || (isWindows && isStoreApp(file))) && (await identify(file));
    if (python) return python;
  }
  return undefined;
}

/** Microsoft's store puts a link on the PATH that only starting it can follow. */
function isStoreApp(file: string): boolean {
  return /WindowsApps/i.test(file) && lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

async function identify(file: string): Promise<Python | undefined> {
  const { uid, gid } = studentAccount() ?? {};
  const { failed, stdout } = await execa(file, ["-I", "-Xutf8", "-c", ASK], {
    reject: false,
    uid,
    gid,
    stdin: "ignore",
  });
  if (failed) return undefined;
  const [executable = "", real = "", version = "", prefix = ""] = stdout.split(/\r?\n/);
  const folders = [path.dirname(executable), path.dirname(real), path.join(prefix, "bin")];
  return { executable, version, prefix, readable: folders.flatMap(installationOf) };
}
