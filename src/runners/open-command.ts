import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { InputError } from "../engine/errors.js";
import { isWithin } from "../files/paths.js";
import type { Program } from "../referee/program.js";
import { installationOf } from "./confinement/mounts.js";
import { findExecutable, isExecutable, pathFolders } from "./find-executable.js";
import type { Limits } from "./limits.js";
import { ProcessProgram } from "./processes/process-program.js";
import { shellServer } from "./processes/shell-server.js";
import type { Workspace } from "./workspace.js";

/** A confined command sees no other variable of ours, since any might hold a secret. */
const PASSED_ON = ["JAVA_HOME", "PYENV_VERSION", "VIRTUAL_ENV"];

/** Any program, as a shell command in the current folder. */
export async function openCommand(command: string, workspace: Workspace, limits: Limits): Promise<Program> {
  const cwd = process.cwd();
  const isConfined = workspace.confinement.kind !== "none";
  const stdbuf = process.platform === "linux" ? findExecutable("stdbuf") : undefined;
  const server = shellServer(workspace, ["/bin/sh", "-c", command]);
  // A JVM sizes itself by the machine, and would not start within the limits.
  const javaOptions = `-Xmx${Math.floor(limits.memoryMb / 4)}m -XX:ActiveProcessorCount=1`;
  const env = isConfined
    ? { ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])), JAVA_TOOL_OPTIONS: javaOptions }
    : { HOME: undefined, TMPDIR: undefined, ...process.env };
  const program = new ProcessProgram(workspace, {
    job: {
      command: stdbuf ? [stdbuf, "-o0", ...server] : server,
      limits,
      cwd,
      env: { ...env, PYTHONUNBUFFERED: "1" },
      readable: isConfined ? [cwd, ...binFolders(command).flatMap(installationOf)] : [],
    },
    repeatable: false,
    tidy: (output) =>
      output
        .replaceAll(`Picked up JAVA_TOOL_OPTIONS: ${javaOptions}\n`, "")
        .replaceAll(`${cwd}/`, cwd === "/" ? "/" : ""),
  });
  const { state, problem = "", output } = await program.start({ seed: 0, index: 0 });
  const isOutside = (word: string) => word.includes("/") && existsSync(word) && !isWithin(cwd, word);
  const unseen = state === "exited" && problem && isConfined ? wordsOf(command).filter(isOutside) : [];
  if (/status 12[67]$/.test(problem) || unseen.some((word) => output.includes(path.basename(word)))) {
    const mend = isConfined
      ? "It sees only the current folder and the PATH: run playgrade from a folder that holds the program."
      : "Check --command.";
    throw new InputError(`The command cannot be run: ${output.trim().slice(-300)}. ${mend}`);
  }
  return program;
}

/** The PATH's folders, and those that the command's programs really live in. */
function binFolders(command: string): string[] {
  const programs = wordsOf(command).flatMap((word) =>
    word.includes("/") ? [path.resolve(word)].filter(isExecutable) : (findExecutable(word) ?? []),
  );
  const homes = programs.flatMap((file) => [file, realpathSync(file)]).map((file) => path.dirname(file));
  return [...pathFolders(), ...homes.filter((folder) => path.basename(folder) === "bin")];
}

function wordsOf(command: string): string[] {
  return command.split(/[\s;&|()'"]+/);
}
