import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { InputError, MachineError } from "../engine/errors.js";
import { isWithin } from "../files/paths.js";
import type { Program, Reply } from "../referee/program.js";
import { installationOf } from "./confinement/mounts.js";
import { findExecutable, isExecutable, pathFolders } from "./find-executable.js";
import type { Limits } from "./limits.js";
import { ProcessProgram } from "./processes/process-program.js";
import { shellServer } from "./processes/shell-server.js";
import type { Workspace } from "./workspace.js";

/** A confined command sees no other variable of ours, since any might hold a secret. */
const PASSED_ON = ["JAVA_HOME", "PYENV_VERSION", "VIRTUAL_ENV"];
const MAX_SHOWN = 1000;

/** Any program, as a shell command in the current folder. */
export async function openCommand(command: string, workspace: Workspace, limits: Limits): Promise<Program> {
  if (process.platform === "win32") {
    throw new MachineError(
      "On Windows, --command needs WSL 2 or a container. Java and Python run without it: name the program's file or folder.",
    );
  }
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
      env: { ...env, ...unbuffering(workspace, env) },
      readable: isConfined ? [cwd, ...binFolders(command).flatMap(installationOf)] : [],
    },
    repeatable: false,
    tidy: (output) =>
      output
        .replaceAll(`Picked up JAVA_TOOL_OPTIONS: ${javaOptions}\n`, "")
        .replaceAll(`${cwd}/`, cwd === "/" ? "/" : ""),
  });
  requireStart(await program.start({ seed: 0, index: 0 }), command, isConfined);
  return program;
}

/** `stdbuf` reaches only C's streams, and these languages have buffers of their own. */
function unbuffering(workspace: Workspace, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const rubyFile = workspace.write("servers/unbuffer.rb", "$stdout.sync = true\n");
  return {
    PYTHONUNBUFFERED: "1",
    // Perl reads this as "use 5; $|=1;". PERLIO=:unix would also load every module a byte at a time.
    PERL5OPT: `${env.PERL5OPT ?? ""} -M5;$|=1`.trim(),
    // RUBYOPT has no way to quote a space.
    ...(/\s/.test(rubyFile) ? {} : { RUBYOPT: `${env.RUBYOPT ?? ""} -r${rubyFile}`.trim() }),
  };
}

/** A command that never gets as far as a question that we can see has earned no grade, good or bad. */
function requireStart({ state, problem, output }: Reply, command: string, isConfined: boolean): void {
  const printed = output.trim();
  if (state === "waiting" && printed === "") {
    throw new InputError(
      "The command waits for input, but has printed nothing. Its output is probably held in a buffer: " +
        "make the program flush its output before it reads.",
    );
  }
  if (problem === undefined || (state !== "exited" && state !== "crashed")) return;
  const shown = printed.length > MAX_SHOWN ? `...${printed.slice(-MAX_SHOWN)}` : printed;
  const mend = mendFor(problem, printed, command, isConfined);
  throw new InputError(`${shown}\nThe command stopped before it read any input: ${problem}. ${mend}`.trim());
}

function mendFor(problem: string, printed: string, command: string, isConfined: boolean): string {
  const named = wordsOf(command).filter((word) => word !== "" && printed.includes(path.basename(word)));
  const files = named.filter((word) => word.includes("/") && existsSync(word));
  if (problem.endsWith("status 126") && !files.every(isExecutable)) {
    return 'The file is not executable: run "chmod +x" on it, or put its interpreter before it.';
  }
  if (isConfined && files.some((file) => !isWithin(process.cwd(), file))) {
    return "It sees only the current folder and the PATH: run playgrade from a folder that holds the program.";
  }
  if (problem.endsWith("status 127")) {
    return "A program that it needs is not installed, or not on the PATH. Install it, or check --command.";
  }
  return "Mend the program, or check --command.";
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
