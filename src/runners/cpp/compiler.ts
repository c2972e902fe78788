import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { MachineError } from "../../engine/errors.js";
import { packagePath } from "../../files/package-files.js";
import { Unbuildable } from "../../submission/list-files.js";
import { runBuildStep } from "../build-step.js";
import { cachePath, storeInCache } from "../cache.js";
import { installationOf } from "../confinement/mounts.js";
import type { RunSettings } from "../contract.js";
import { findExecutable } from "../find-executable.js";
import { copyAsset } from "../processes/shell-server.js";
import type { Job, Workspace } from "../workspace.js";
import type { Rewriting } from "./bounds.js";
import { CPP, type Dialect, NOT_ON_WINDOWS } from "./dialects.js";
import { isGnu, openingIncludes, precompiledHeader } from "./precompiled-headers.js";

/** One way to build a program. */
export interface Recipe {
  files: readonly string[];
  flags: readonly string[];
  hasVoidMain: boolean;
  /** A precompiled header, to be included first. */
  header?: string;
}

/** The executable, or else the compiler's complaints. */
export interface Compiled {
  executable?: string;
  output: string;
}

/** An older compiler remarks on our flags for newer ones, which is nothing to the student. */
const UNKNOWN_FLAG = /^.*unrecognized command.line option .-Wno-.*\n?/gm;
/** The standard headers alone need more than a game does. */
const LEAST = { memoryMb: 1024, diskMb: 128 };
const HOST = ["serve.c", "channel.c", "seed.c"];
const HOST_HEADERS = ["host.h", "bounds.h"];
/** What assets/servers/void-main.c calls. */
const RENAMED_MAIN = "playgrade_main";

/** Compiles C or C++ files of the workspace's `program` folder, all of them within the one time limit. */
export class CppCompiler {
  readonly readable: string[];
  private readonly program: string;
  private readonly deadline: number;
  private readonly objects = new Map<string, string>();
  private outputs = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly settings: RunSettings,
    readonly dialect: Dialect,
  ) {
    if (process.platform === "win32") throw new MachineError(NOT_ON_WINDOWS);
    const program = findExecutable(...dialect.compilers);
    if (program === undefined)
      throw new MachineError(`${dialect.name} programs need a compiler, and none was found. ${dialect.install}`);
    this.program = program;
    this.readable = [program, realpathSync(program)].flatMap((file) => installationOf(path.dirname(file)));
    this.deadline = performance.now() + settings.limits.buildSeconds * 1000;
    workspace.makeWritableFolder("build");
  }

  /** The program as `rewriting` has it, where that compiles. The original alone decides whether there is one. */
  async compile(recipe: Recipe, rewriting: Rewriting | undefined): Promise<Compiled> {
    // Only on the first try, as a program that has failed once is likely to fail again.
    const isFirst = this.outputs === 0;
    const quick = isFirst ? await this.compileWithHeader(recipe, rewriting) : undefined;
    if (quick) return { executable: quick, output: "" };
    const isShortcut = rewriting?.hidesNoError === true && isFirst;
    const executable = isShortcut ? await this.compileRewritten(recipe, rewriting) : undefined;
    if (executable) return { executable, output: "" };
    const original = await this.compileOriginal(recipe);
    if (isShortcut || !rewriting || !original.executable) return original;
    return { ...original, executable: (await this.compileRewritten(recipe, rewriting)) ?? original.executable };
  }

  /** The same executable, sooner, where the includes that the program opens with are kept precompiled. */
  private async compileWithHeader(plain: Recipe, rewriting: Rewriting | undefined): Promise<string | undefined> {
    const { program, workspace } = this;
    const includes = this.includesToPrecompile(plain);
    const header = includes && precompiledHeader(includes, identityOf(program), this.job(flagsOf(plain)), workspace);
    if (!header) return;
    const recipe = { ...plain, header };
    if (rewriting?.hidesNoError) return this.compileRewritten(recipe, rewriting);
    const { executable } = await this.compileOriginal(recipe);
    return executable && rewriting ? this.compileRewritten(recipe, rewriting) : executable;
  }

  /** None, but for a C++ program of one file that g++ builds in the usual way. */
  private includesToPrecompile({ files: [file, ...others], flags }: Recipe): string {
    if (!file || others.length > 0 || String(flags) !== String(CPP.standards[0]) || !isGnu(this.program)) return "";
    return openingIncludes(readFileSync(path.join(this.workspace.folder, "program", file), "utf8"));
  }

  private compileOriginal(recipe: Recipe): Promise<Compiled> {
    // "./" keeps a file's name from being read as a flag.
    const inputs = recipe.files.map((file) => `./${file}`);
    return this.link(recipe, [...flagsOf(recipe), "-x", this.dialect.kinds.source, ...inputs]);
  }

  /** The executable, unless the rewritten program does not compile in the time that is left. */
  private async compileRewritten(recipe: Recipe, { headers, rewrite }: Rewriting): Promise<string | undefined> {
    const { kinds } = this.dialect;
    const forced = headers.flatMap((header) => ["-include", copyAsset(this.workspace, header)]);
    // They come before ours whether or not they are precompiled, as a draw is known by its place in the executable.
    const includes = recipe.header ? "" : this.includesToPrecompile(recipe);
    if (includes) forced.unshift("-include", this.workspace.write("servers/opening.h", includes));
    const inputs: string[] = [];
    try {
      for (const file of recipe.files) {
        const expanded = this.newOutput("expanded");
        const args = [...flagsOf(recipe), ...forced, "-E", "-x", kinds.source, `./${file}`, "-o", expanded];
        if (!(await this.run(args, recipe.header)).succeeded) return undefined;
        const text = Buffer.from(rewrite(readFileSync(expanded, "latin1")), "latin1");
        inputs.push(this.workspace.write(`rewritten/${path.basename(expanded)}`, text));
      }
      return (await this.link(recipe, [...flagsOf(recipe), "-x", kinds.preprocessed, ...inputs])).executable;
    } catch (error) {
      if (error instanceof Unbuildable) return undefined;
      throw error;
    }
  }

  private async link({ hasVoidMain, header }: Recipe, args: readonly string[]) {
    const { steerable } = this.settings;
    const ours: string[] = [];
    for (const asset of [...HOST, ...(steerable ? ["luck.c"] : []), ...(hasVoidMain ? ["void-main.c"] : [])]) {
      ours.push(await this.object(asset));
    }
    // luck.c tells the program's functions from the library's by their names.
    const libraries = [...(steerable ? ["-rdynamic"] : []), "-ldl", "-lm"];
    const executable = this.newOutput("game");
    // Ours come first, as Apple's linker runs constructors in the order of the files.
    const { succeeded, output } = await this.run([...ours, ...args, ...libraries, "-o", executable], header);
    // A compiler that does not work is never the student's fault.
    if (!succeeded) await this.compileOurs("void-main.c");
    return {
      executable: succeeded ? executable : undefined,
      output: output.replaceAll(RENAMED_MAIN, "main").replace(UNKNOWN_FLAG, ""),
    };
  }

  private async object(asset: string): Promise<string> {
    const sources = [asset, ...HOST_HEADERS].map((file) => readFileSync(packagePath(`assets/servers/${file}`)));
    const cached = cachePath("o", [identityOf(this.program), ...sources]);
    if (cached && existsSync(cached)) return this.workspace.write(`servers/${asset}.o`, readFileSync(cached));
    const object = await this.compileOurs(asset);
    // Under a shared account, another student's program could have changed it.
    if (cached && !this.workspace.confinement.account) storeInCache(cached, readFileSync(object));
    return object;
  }

  private async compileOurs(asset: string): Promise<string> {
    const known = this.objects.get(asset);
    if (known) return known;
    for (const header of HOST_HEADERS) copyAsset(this.workspace, header);
    const object = path.join(this.workspace.folder, "build", asset.replace(/c$/, "o"));
    const { succeeded, output } = await this.run(["-x", "c", "-c", copyAsset(this.workspace, asset), "-o", object]);
    if (!succeeded) throw new MachineError(`${this.program} does not work. ${this.dialect.install}\n${output.trim()}`);
    this.objects.set(asset, object);
    return object;
  }

  private newOutput(kind: string): string {
    return path.join(this.workspace.folder, "build", `${kind}${++this.outputs}`);
  }

  private run(args: readonly string[], header?: string) {
    const readable = header ? [...this.readable, header, `${header}.gch`] : this.readable;
    return runBuildStep(this.workspace, { ...this.job(args), readable }, (this.deadline - performance.now()) / 1000);
  }

  private job(args: readonly string[]): Job {
    const { workspace, readable } = this;
    const given = this.settings.limits;
    const memoryMb = Math.max(given.memoryMb, LEAST.memoryMb);
    const limits = { ...given, memoryMb, diskMb: Math.max(given.diskMb, LEAST.diskMb) };
    const command = [...workspace.memoryGuard(limits), this.program, ...args];
    const cwd = workspace.makeFolder("program");
    const writable = [workspace.makeFolder("build")];
    return { command, limits, readable, writable, cwd, env: { LC_ALL: "C" } };
  }
}

function flagsOf({ flags, hasVoidMain, header }: Recipe): string[] {
  const precompiled = header ? ["-include", header, "-fpch-preprocess"] : [];
  return [...flags, ...precompiled, ...(hasVoidMain ? [`-Dmain=${RENAMED_MAIN}`] : []), "-w", "-pipe", "-pthread"];
}

/** It changes when the compiler is upgraded. */
function identityOf(program: string): string {
  const { size, mtimeMs } = statSync(program);
  return [program, realpathSync(program), size, mtimeMs, process.arch].join("\n");
}
