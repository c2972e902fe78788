import type { SourceFile } from "../contract.js";
import type { CompileError } from "../near-miss.js";
import { splitCode } from "../source-text.js";

export interface Import {
  path: string;
  statement: string;
  /** Such as javafx.util.Pair or javafx.util.* */
  name: string;
}

const IMPORT = /\bimport\s+(?:static\s+)?([\p{L}\p{N}_$.]+\*?)\s*;/gu;

/** The imports at which the compiler stopped. */
export function failedImports(errors: readonly CompileError[], files: readonly SourceFile[]): Import[] {
  return errors.flatMap(({ path, line, message }) => {
    const code = files.find((file) => file.path === path)?.text.split("\n")[line - 1] ?? "";
    const imports = [...code.matchAll(IMPORT)].map(([statement, name = ""]) => ({ path, statement, name }));
    const missing = /^package (\S+) (?:does not exist|is not visible)/.exec(message)?.[1];
    if (missing !== undefined) return imports.filter(({ name }) => name.startsWith(`${missing}.`));
    return imports.length === 1 && /cannot (find symbol|access)|is not public|static import only/.test(message)
      ? imports
      : [];
  });
}

/** Whether a `*` is used is known only by compiling without it. */
export function mayBeUnused({ path, name }: Import, files: readonly SourceFile[]): boolean {
  const { code } = splitCode(files.find((file) => file.path === path)?.text ?? "");
  return !code
    .replace(IMPORT, "")
    .split(/[^\p{L}\p{N}_$]+/u)
    .includes(name.slice(name.lastIndexOf(".") + 1));
}

export function withoutImports(file: SourceFile, imports: readonly Import[]): SourceFile {
  const own = imports.filter(({ path }) => path === file.path);
  return { path: file.path, text: own.reduce((text, { statement }) => text.replaceAll(statement, ""), file.text) };
}
