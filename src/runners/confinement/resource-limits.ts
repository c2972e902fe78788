import { MachineError } from "../../engine/errors.js";
import { MEGABYTE } from "../../files/text.js";
import { findExecutable, isExecutable } from "../find-executable.js";
import type { Limits } from "../limits.js";

const OPEN_FILES = 1024;

/** The words that put a command under the limits. RLIMIT_DATA holds memory, because RLIMIT_AS breaks the JVM. */
export function limitCommand(limits: Limits): string[] {
  return [
    utilLinux("prlimit"),
    ...memoryFlags(limits),
    `--nproc=${Math.floor(limits.processes)}`,
    `--fsize=${bytes(limits.diskMb)}`,
    `--nofile=${OPEN_FILES}`,
    "--",
  ];
}

/** For unconfined programs, whose process limit would count everything else that the user runs. */
export function memoryLimitCommand(limits: Limits): string[] {
  const prlimit = findExecutable("prlimit");
  return prlimit ? [prlimit, ...memoryFlags(limits), "--"] : [];
}

export function bytes(megabytes: number): string {
  return String(Math.floor(megabytes * MEGABYTE));
}

export function utilLinux(name: string): string {
  const found = [`/usr/bin/${name}`, `/bin/${name}`].find(isExecutable) ?? findExecutable(name);
  if (found === undefined) throw new MachineError(`${name} is missing. Install the util-linux package.`);
  return found;
}

function memoryFlags(limits: Limits): string[] {
  return [`--data=${bytes(limits.memoryMb)}`, "--core=0"];
}
