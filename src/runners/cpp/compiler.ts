import { realpathSync } from "node:fs";
import path from "node:path";
import { MachineError } from "../../engine/errors.js";
import { runBuildStep } from "../build-step.js";
import { installationOf } from "../confinement/mounts.js";
import { findExecutable } from "../find-executable.js";
import type { Limits } from "../limits.js";
import { copyAsset } from "../processes/shell-server.js";
import type { Workspace } from "../workspace.js";

export const INSTALL_CPP =
  'Install g++ ("sudo apt install g++" on Debian or Ubuntu, "xcode-select --install" on macOS).';

/** The standard headers alone need more than a game does. */
const LEAST = { memoryMb: 1024, diskMb: 128 };

export function findCppCompiler(): string | undefined {
  return findExecutable("g++", "clang++", "c++");
}

/** Compiles files of the workspace's `program` folder, all of them within the one time limit. */
export class CppCompiler {
  readonly readable: string[];
  private readonly program: string;
  private readonly deadline: number;
  private builds = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly limits: Limits,
  ) {
    const program = findCppCompiler();
    if (program === undefined)
      throw new MachineError(`C++ programs need a compiler, and none was found. ${INSTALL_CPP}`);
    this.program = program;
    this.readable = [program, realpathSync(program)].flatMap((file) => installationOf(path.dirname(file)));
    this.deadline = performance.now() + limits.buildSeconds * 1000;
  }

  /** The executable, or else the compiler's complaints. */
  async compile(files: readonly string[], flags: readonly string[]): Promise<{ executable?: string; output: string }> {
    const seeding = path.join(this.workspace.makeWritableFolder("build"), "seed.o");
    if (this.builds++ === 0) {
      // Our own file comes first, so that a compiler that does not work is never the student's fault.
      const { succeeded, output } = await this.run([
        "-x",
        "c",
        "-c",
        copyAsset(this.workspace, "seed.c"),
        "-o",
        seeding,
      ]);
      if (!succeeded) throw new MachineError(`${this.program} does not work. ${INSTALL_CPP}\n${output.trim()}`);
    }
    const executable = path.join(this.workspace.folder, "build", `game${this.builds}`);
    // "./" keeps a file's name from being read as a flag.
    const inputs = ["-x", "c++", ...files.map((file) => `./${file}`), "-x", "none", seeding];
    const { succeeded, output } = await this.run([...flags, "-w", "-pipe", "-pthread", ...inputs, "-o", executable]);
    return succeeded ? { executable, output } : { output };
  }

  private run(args: readonly string[]) {
    const { workspace, readable } = this;
    const memoryMb = Math.max(this.limits.memoryMb, LEAST.memoryMb);
    const limits = { ...this.limits, memoryMb, diskMb: Math.max(this.limits.diskMb, LEAST.diskMb) };
    const command = [...workspace.memoryGuard(limits), this.program, ...args];
    const [cwd, writable] = [workspace.makeFolder("program"), [workspace.makeFolder("build")]];
    const job = { command, limits, readable, writable, cwd, env: { LC_ALL: "C" } };
    return runBuildStep(workspace, job, (this.deadline - performance.now()) / 1000);
  }
}
