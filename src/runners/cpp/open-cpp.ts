import { posix } from "node:path";
import type { Program } from "../../referee/program.js";
import { Unbuildable } from "../../submission/list-files.js";
import type { SourceFile } from "../contract.js";
import { type EntryPoint, looksLikeBackup, openEntryPoint } from "../entry-points.js";
import { ProcessProgram } from "../processes/process-program.js";
import { splitCode } from "../source-text.js";
import type { Submission } from "../submission.js";
import { planRewriting } from "./bounds.js";
import { type Compiled, CppCompiler, type Recipe } from "./compiler.js";
import type { Dialect } from "./dialects.js";
import { habitsOf } from "./habits.js";
import { hostJob } from "./host.js";

export const HEADER = /\.(h\w*|tpp|ipp|inl)$/i;
const UNSEEDED = /\/dev\/u?random|getrandom|getentropy|arc4random|rdtsc|rdrand/;
const SHOWN_LINES = 30;
const SHOWN_CHARACTERS = 200;

export class CompilerComplaint extends Unbuildable {
  /** All that the compiler said. */
  output = "";
}

/** Opens a program in C or in C++. */
export async function openCpp(submission: Submission, dialect: Dialect): Promise<Program> {
  const { sources, workspace, settings } = submission;
  const { limits } = settings;
  const compiler = new CppCompiler(workspace, settings, dialect);
  for (const file of sources) workspace.write(`program/${file.path}`, file.text);
  const units = sources.filter((file) => !HEADER.test(file.path));
  const mains = units.filter((file) => /\bmain\s*\(/.test(splitCode(file.text).code));
  const headerFolders = new Set(
    sources.filter((file) => HEADER.test(file.path)).map((file) => posix.dirname(file.path)),
  );
  const includeFlags = [...headerFolders].flatMap((folder) => ["-iquote", `./${folder}`, "-idirafter", `./${folder}`]);

  const entryPoint = (main: SourceFile): EntryPoint => {
    const used = reachedFrom(main, sources, mains);
    const parts = used.map((file) => splitCode(file.text));
    const isIncluded = (file: SourceFile) => used.some((user) => includes(user).includes(posix.basename(file.path)));
    const others = units.filter((file) => !mains.includes(file) && !isIncluded(file));
    return {
      path: main.path,
      readsInput: parts.some(({ code }) => dialect.input.test(code)),
      strings: parts.map(({ strings }) => strings).join("\n"),
      size: used.reduce((total, file) => total + file.text.length, 0),
      async build() {
        const rewriting = settings.steerable ? planRewriting(sources, dialect) : undefined;
        const { executable, kept } = await link(
          (recipe) => compiler.compile(recipe, rewriting),
          dialect,
          { main, others, used },
          includeFlags,
          workspace.folder,
        );
        const habits = habitsOf([...used, ...kept]);
        const program = new ProcessProgram(workspace, {
          job: { ...hostJob(workspace, executable, habits, limits), readable: compiler.readable },
          host: { isSolitary: habits.isSolitary },
          takesLuck: settings.steerable,
          repeatable: ![...used, ...kept].some((file) => UNSEEDED.test(file.text)),
        });
        const leftOut = others
          .filter((file) => !kept.includes(file))
          .map((file) => `${file.path} was left out: it does not build with the game, which does not use it.`);
        return [{ name: main.path, notes: leftOut, open: async () => program, rest: () => program.rest() }];
      },
    };
  };
  return openEntryPoint(mains.map(entryPoint), submission);
}

/** Tries every other file, then fewer and fewer of them, and last another standard. */
async function link(
  compile: (recipe: Recipe) => Promise<Compiled>,
  dialect: Dialect,
  { main, others, used }: { main: SourceFile; others: SourceFile[]; used: SourceFile[] },
  flags: readonly string[],
  folder: string,
): Promise<{ executable: string; kept: SourceFile[] }> {
  const tried = new Map<string, string>();
  const complaints = (): string => [...tried.values()].join("\n");
  const needed = others.filter((file) => used.includes(file));
  const [usual, fallback] = dialect.standards;
  const hasVoidMain = dialect.name === "C" && /\bvoid\s+main\s*\(/.test(splitCode(main.text).code);
  const choices: [standard: readonly string[], choose: () => SourceFile[]][] = [
    [usual, () => others],
    [usual, () => others.filter((file) => !looksLikeBackup(file.path) && !complaints().includes(`./${file.path}:`))],
    [usual, () => needed],
    [fallback, () => others],
  ];
  for (const [standard, choose] of choices) {
    const kept = choose();
    const files = [main, ...kept].map((file) => file.path);
    const key = [...standard, ...files].join("\0");
    if (tried.has(key)) continue;
    const recipe = { files, flags: [...standard, ...flags], hasVoidMain };
    const { executable, output } = await compile(recipe);
    if (executable) return { executable, kept };
    tried.set(key, output);
  }
  // The smallest set names no stray file. But if it only fails to link, the fault is in a file that it lacks.
  const outputs = [...tried.values()].slice(0, -1);
  const output = outputs.findLast((text) => /:\d+: (fatal )?error/.test(text)) ?? outputs[0] ?? "";
  const lines = output.replaceAll(folder, "").trimEnd().split("\n", SHOWN_LINES).map(withoutMachinePaths);
  const blamed = /^([^/\n][^:\n]*):\d+:\d+: (fatal )?error/m.exec(lines.join("\n"))?.[1] ?? main.path;
  throw Object.assign(new CompilerComplaint(`${blamed} does not compile.`, lines), { output });
}

function withoutMachinePaths(line: string): string {
  return line
    .slice(0, SHOWN_CHARACTERS)
    .replace(/(^|\s)\.\//g, "$1")
    .replace(/\S*\/cc\w+\.o:? ?|\S*\/(?=ld:)/g, "");
}

/** `main`, the files that it includes, directly or not, and the source files named like those headers. */
function reachedFrom(main: SourceFile, sources: readonly SourceFile[], mains: readonly SourceFile[]): SourceFile[] {
  const stem = (name: string): string => posix.parse(name).name;
  const reached = new Set([main]);
  for (const user of reached) {
    const stems = includes(user).map(stem);
    for (const file of sources) {
      const isCurrent = !looksLikeBackup(file.path) || looksLikeBackup(main.path);
      if (isCurrent && !mains.includes(file) && stems.includes(stem(file.path))) reached.add(file);
    }
  }
  return [...reached];
}

function includes({ text }: SourceFile): string[] {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)].map(([, name = ""]) => posix.basename(name));
}
