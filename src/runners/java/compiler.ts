import { Unbuildable } from "../../submission/list-files.js";
import type { SourceFile } from "../contract.js";
import type { Limits } from "../limits.js";
import { BOUNDS_CLASS, BOUNDS_STUB, showBounds } from "./bounds.js";
import type { ClassFiles, CompileError, Jvm } from "./jvm.js";
import type { Outline } from "./outline.js";

interface Compiled {
  errors: CompileError[];
  classes: ClassFiles;
}

const SHOWN_ERRORS = 10;
const SHOWN_CHARACTERS = 200;

/** Compiles sets of files in the host, all of them within the one time limit. */
export class JavaCompiler {
  private readonly known = new Map<string, Compiled>();
  private secondsLeft: number;

  constructor(
    private readonly jvm: Jvm,
    private readonly limits: Limits,
  ) {
    this.secondsLeft = limits.buildSeconds;
  }

  /** Compiles as many of `files` as will go with `main`. `used` are those whose errors matter if it cannot be built. */
  async build(main: Outline, files: Outline[], used: Outline[]): Promise<{ classes: ClassFiles; kept: Outline[] }> {
    let kept = files.filter((file) => used.includes(file) || !file.words.has("junit"));
    for (;;) {
      const { errors, classes } = await this.compile(kept);
      if (errors.length === 0) return { classes, kept };
      const sound = kept.filter((file) => file === main || !errors.some((error) => error.path === file.path));
      if (sound.length === kept.length) break;
      kept = sound;
    }
    return { classes: await this.requireSound(used), kept: used };
  }

  /** The classes of `files` with their draws' bounds shown, unless that changes nothing or does not compile. */
  async buildWithBounds(files: readonly SourceFile[]): Promise<ClassFiles | undefined> {
    const rewritten = files.map(({ path, text }) => ({ path, text: showBounds(text) }));
    if (rewritten.every(({ text }, at) => text === files[at]?.text)) return undefined;
    try {
      const { errors, classes } = await this.compile([...rewritten, BOUNDS_STUB]);
      const { [BOUNDS_CLASS]: _stub, ...own } = classes;
      return errors.length === 0 ? own : undefined;
    } catch (error) {
      if (error instanceof Unbuildable) return undefined;
      throw error;
    }
  }

  async requireSound(files: readonly SourceFile[]): Promise<ClassFiles> {
    if (files.length === 0) return {};
    const { errors, classes } = await this.compile(files);
    const [first] = errors;
    if (first === undefined) return classes;
    const details = errors.slice(0, SHOWN_ERRORS).flatMap((error) => describe(error, files));
    if (errors.length > SHOWN_ERRORS) details.push(`… and ${errors.length - SHOWN_ERRORS} more`);
    throw new Unbuildable(`${first.path || "The program"} does not compile.`, details);
  }

  private async compile(files: readonly SourceFile[]): Promise<Compiled> {
    const sources = files.map(({ path, text }) => ({ path, text })).sort((a, b) => (a.path < b.path ? -1 : 1));
    const key = sources.map((source) => source.path).join("\0");
    const compiled = this.known.get(key) ?? (await this.request({ do: "compile", sources }));
    this.known.set(key, compiled);
    return compiled;
  }

  private async request(request: object): Promise<Compiled> {
    const startedAt = performance.now();
    const answer = await this.jvm.exchange(request, Math.max(this.secondsLeft, 0));
    this.secondsLeft -= (performance.now() - startedAt) / 1000;
    if (answer === "late") throw new Unbuildable(`Compiling took more than ${this.limits.buildSeconds} seconds.`);
    if (answer === "out-of-memory") throw new Unbuildable("The compiler ran out of memory.");
    return (typeof answer === "string" ? await this.jvm.ask(request) : answer) as Compiled;
  }
}

function describe({ path, line, message }: CompileError, files: readonly SourceFile[]): string[] {
  const [summary, ...more] = message.split("\n");
  const code = files.find((file) => file.path === path)?.text.split("\n")[line - 1];
  const heading = `${path ? `${path}:${line}: ` : ""}error: ${summary}`;
  return [heading, ...(code ? [`    ${code.trim()}`] : []), ...more].map((text) => text.slice(0, SHOWN_CHARACTERS));
}
