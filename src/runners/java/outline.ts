import path from "node:path";
import type { SourceFile } from "../contract.js";
import { looksLikeBackup } from "../entry-points.js";
import { splitCode } from "../source-text.js";

/** What can be told of a Java file without compiling it, broken or not. */
export interface Outline extends SourceFile {
  packageName: string;
  /** The simple names of its top-level types. */
  types: string[];
  words: Set<string>;
  /** The text of its string literals. */
  strings: string;
  hasMain: boolean;
  readsInput: boolean;
  /** Of two files that define one class, the one with the lower doubt is the real one. */
  doubt: number;
}

export const JAVA_INPUT =
  /\b(System\s*\.\s*(in|console)|FileDescriptor\s*\.\s*in|readln|show(Input|Confirm|Option)Dialog|Scanner\s*\(\s*in)\b/;

export function outline(file: SourceFile): Outline {
  const { code, strings } = splitCode(file.text);
  const types = topLevelTypes(code);
  const isNamedRight = types.includes(path.posix.basename(file.path, ".java"));
  return {
    ...file,
    packageName: /^\s*package\s([^;]{1,500});/.exec(code)?.[1]?.replace(/\s/g, "") ?? "",
    types,
    words: new Set(code.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu)),
    strings,
    hasMain: /\bvoid\s+main\s*\(/.test(code),
    readsInput: JAVA_INPUT.test(code),
    doubt: (looksLikeBackup(file.path) ? 2 : 0) + (isNamedRight ? 0 : 1),
  };
}

export function clash(one: Outline, other: Outline): boolean {
  return one !== other && one.packageName === other.packageName && one.types.some((type) => other.types.includes(type));
}

/** `main` and the files that go with it: of those that define the same class, the likeliest. */
export function companions(main: Outline, files: readonly Outline[]): Outline[] {
  const folders = main.path.split("/").slice(0, -1);
  const distance = (file: Outline): number => {
    const others = file.path.split("/").slice(0, -1);
    const shared = folders.filter((_, at) => folders.slice(0, at + 1).join("/") === others.slice(0, at + 1).join("/"));
    return folders.length + others.length - 2 * shared.length;
  };
  const ranked = files
    .map((file) => ({ file, rank: 4 * distance(file) + file.doubt }))
    .sort((one, other) => one.rank - other.rank);
  const chosen = [main];
  for (const { file } of ranked) if (file !== main && !chosen.some((kept) => clash(kept, file))) chosen.push(file);
  return chosen;
}

/** `main` and every file that it names, directly or not. */
export function reachedFrom(main: Outline, files: readonly Outline[]): Outline[] {
  const reached = new Set([main]);
  for (const user of reached) {
    for (const file of files) {
      const names = [...file.types, path.posix.basename(file.path, ".java")];
      if (names.some((name) => user.words.has(name) && !user.types.includes(name))) reached.add(file);
    }
  }
  return [...reached];
}

/** The paths of JUnit tests, and of testers with a `main` of their own, that the program does not use. */
export function testsAmong(sources: readonly SourceFile[]): string[] {
  const files = sources.map(outline);
  const isTest = (file: Outline): boolean =>
    isUnitTest(file) || (!file.readsInput && /(^|\/)Test[A-Z][^/]*$|Test(s|er)?\.java$/.test(file.path));
  const mains = files.filter((file) => file.hasMain && !isTest(file));
  const used = new Set(mains.flatMap((main) => reachedFrom(main, files)));
  const hasGame = [...used].some((file) => file.readsInput);
  return files.filter((file) => (hasGame ? isTest(file) : isUnitTest(file)) && !used.has(file)).map(({ path }) => path);
}

/** An import of JUnit that an editor added to the game does not make it a test. */
export function isUnitTest({ words, hasMain }: Outline): boolean {
  return (words.has("junit") || words.has("testng")) && !hasMain;
}

function topLevelTypes(code: string): string[] {
  const types: string[] = [];
  let depth = 0;
  for (const [token, name] of code.matchAll(/[{}]|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu)) {
    if (name === undefined) depth += token === "{" ? 1 : -1;
    else if (depth <= 0) types.push(name);
  }
  return types;
}
