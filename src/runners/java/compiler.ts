import { Unbuildable } from "../../submission/list-files.js";
import type { SourceFile } from "../contract.js";
import type { Limits } from "../limits.js";
import type { CompileError } from "../near-miss.js";
import { BOUNDS_CLASS, BOUNDS_STUB, showBounds } from "./bounds.js";
import { causeOf } from "./causes.js";
import { failedImports, type Import, mayBeUnused, withoutImports } from "./imports.js";
import type { ClassFiles, Jvm } from "./jvm.js";
import type { Libraries } from "./libraries.js";
import { isUnitTest, type Outline } from "./outline.js";
import type { Compile } from "./warm-compiler.js";

/** The compiler refused the source, as a newer one may not. */
export class Uncompilable extends Unbuildable {
  errorCount = 0;
}

interface Compiled {
  errors: CompileError[];
  classes: ClassFiles;
}

const SHOWN_ERRORS = 10;
const SHOWN_CHARACTERS = 200;

/** Compiles sets of files in the host, all of them within the one time limit. */
export class JavaCompiler {
  private readonly known = new Map<string, Compiled>();
  private readonly dropped: Import[] = [];
  private needsLibraries = false;
  private secondsLeft: number;

  constructor(
    private readonly jvm: Jvm,
    private readonly limits: Limits,
    private readonly major: number,
    private readonly libraries: Libraries,
    private readonly warm?: Compile,
  ) {
    this.secondsLeft = limits.buildSeconds;
  }

  get classPath(): string[] {
    return this.needsLibraries ? this.libraries.place() : [];
  }

  /** What was done to make `files` compile. */
  notesOn(files: readonly SourceFile[]): string[] {
    const notes = this.dropped
      .filter(({ path }) => files.some((file) => file.path === path))
      .map(({ path, name }) => `${path} imports ${name}, which this machine lacks. It is not used, and was left out.`);
    if (this.needsLibraries) notes.push(`It was built with the compiled code in ${this.libraries.names.join(", ")}.`);
    return [...new Set(notes)];
  }

  /** Compiles as many of `files` as will go with `main`. `used` are those whose errors matter if it cannot be built. */
  async build(main: Outline, files: Outline[], used: Outline[]): Promise<{ classes: ClassFiles; kept: Outline[] }> {
    let kept = files.filter((file) => used.includes(file) || !isUnitTest(file));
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
    const imports = [...failedImports(errors, files), ...this.dropped.filter(({ name }) => name.endsWith("*"))];
    const missing = imports.filter(({ path }) => errors.some((error) => error.path === path));
    const cause = causeOf(errors, files, { major: this.major, missing });
    const failure = new Uncompilable(`${first.path || "The program"} does not compile.`, details, cause);
    throw Object.assign(failure, { errorCount: errors.length });
  }

  private async compile(files: readonly SourceFile[]): Promise<Compiled> {
    const sources = files.map(({ path, text }) => ({ path, text })).sort((a, b) => (a.path < b.path ? -1 : 1));
    const key = sources.map((source) => source.path).join("\0");
    const compiled = this.known.get(key) ?? (await this.compileLeniently(sources));
    this.known.set(key, compiled);
    return compiled;
  }

  /** As it is, then with the libraries, then without the imports that fail and are not used. */
  private async compileLeniently(files: readonly SourceFile[]): Promise<Compiled> {
    const { hidden, names, place } = this.libraries;
    const attempt = (libraries: readonly string[]): Promise<Compiled> =>
      this.request({
        do: "compile",
        sources: files.map((file) => withoutImports(file, this.dropped)),
        libraries,
        hidden,
      });
    let compiled = await attempt(this.classPath);
    if (compiled.errors.length > 0 && names.length > 0 && !this.needsLibraries) {
      const helped = await attempt(place());
      this.needsLibraries = JSON.stringify(helped.errors) !== JSON.stringify(compiled.errors);
      compiled = helped;
    }
    const unused = failedImports(compiled.errors, files).filter((one) => mayBeUnused(one, files));
    this.dropped.push(...unused);
    return unused.length > 0 ? attempt(this.classPath) : compiled;
  }

  private async request(request: { libraries: readonly string[]; [part: string]: unknown }): Promise<Compiled> {
    const startedAt = performance.now();
    const seconds = Math.max(this.secondsLeft, 0);
    // Only the submission's own JVM can see its libraries. It also tries again whatever has ended the warm one.
    let answer = request.libraries.length === 0 ? await this.warm?.(request, seconds) : undefined;
    if (typeof answer !== "object" && answer !== "late") answer = await this.jvm.exchange(request, seconds);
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
