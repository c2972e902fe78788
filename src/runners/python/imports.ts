import { posix } from "node:path";
import type { SourceFile } from "../contract.js";

const IMPORT = /^[ \t]*(import|from)[ \t][^#\n]*/gm;
const RELATIVE = /^([ \t]*from[ \t]+)\.(?!\.)(\w?)/gm;

/** `main`, and the submission's files that it imports, directly or not. */
export function importedBy(main: SourceFile, sources: readonly SourceFile[]): SourceFile[] {
  const folders = [posix.dirname(main.path), ...foldersAbove(main)];
  const reached = new Set([main]);
  for (const { text } of reached) {
    const words = new Set((text.match(IMPORT) ?? []).join(" ").match(/[\p{L}\p{N}_]+/gu));
    const isNamedFrom = (folder: string, file: SourceFile): boolean =>
      posix
        .relative(`/${folder}`, `/${file.path}`)
        .replace(/(\/__init__)?\.py$/, "")
        .split("/")
        .every((part) => words.has(part));
    const beside = sources.filter((file) => isNamedFrom(folders[0] as string, file));
    const isHidden = (file: SourceFile) =>
      beside.some(({ path }) => posix.basename(path) === posix.basename(file.path));
    const above = sources.filter((file) => !isHidden(file) && folders.some((folder) => isNamedFrom(folder, file)));
    for (const file of [...beside, ...above]) reached.add(file);
  }
  return [...reached];
}

/**
 * An editor, or `python -m`, starts a program from the top of its project. This gives the folders above `main` from
 * which its imports must then be found, and its text with `from .dice` made absolute.
 */
export function projectOf(main: SourceFile, sources: readonly SourceFile[]): { roots: string[]; text: string } {
  const folder = posix.dirname(main.path);
  const name = posix.basename(posix.join("program", folder));
  const text = /^[a-z_]\w*$/i.test(name)
    ? main.text.replace(RELATIVE, (_, from, first) => `${from}${name}${first && "."}${first}`)
    : main.text;
  const statements = importedBy(main, sources).flatMap((file) => file.text.match(IMPORT) ?? []);
  const tops = statements.flatMap((statement) => /\s([\p{L}_][\p{L}\p{N}_]*)/u.exec(statement.trim())?.[1] ?? []);
  const holds = (root: string, top: string): boolean =>
    sources.some(({ path }) => path === posix.join(root, `${top}.py`) || path.startsWith(`${posix.join(root, top)}/`));
  const roots = foldersAbove(main).filter((root) => tops.some((top) => holds(root, top) && !holds(folder, top)));
  return { roots: text === main.text ? roots : [...new Set([posix.join(folder, ".."), ...roots])], text };
}

/** Nearest first, ending with ".". */
function foldersAbove({ path }: SourceFile): string[] {
  const names = path.split("/").slice(0, -1);
  return names.map((_, at) => names.slice(0, at).join("/") || ".").reverse();
}
