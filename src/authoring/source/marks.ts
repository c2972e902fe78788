import type { SourceFile } from "../../runners/contract.js";
import { applyEdits, insertion } from "../../runners/operands.js";
import { statementsIn } from "./statements.js";
import { isPython } from "./tokens.js";

export interface SourceLine {
  file: string;
  line: number;
  /** Without its indentation. */
  text: string;
}

/** What a marked statement prints, with its number, the first time that it runs in a game. */
export const MARK = /@@reached (\d+)@@/g;

/** The sources with a mark before each statement, and each mark's line by its number. No line moves. */
export function withMarks(sources: readonly SourceFile[]): { files: SourceFile[]; lines: SourceLine[] } {
  const lines: SourceLine[] = [];
  const files = sources.map((file, number) => {
    const { mark, ending } = markerFor(file, `PlaygradeMarks${number}`);
    const texts = file.text.split("\n");
    const edits = statementsIn(file).flatMap(({ line, start, bareUntil }) => {
      const code = mark(lines.length);
      lines.push({ file: file.path, line, text: texts[line - 1]?.trim() ?? "" });
      if (bareUntil === undefined) return [insertion(start, code)];
      return [insertion(start, `{ ${code}`), insertion(bareUntil, " }")];
    });
    return { path: file.path, text: applyEdits(file.text, edits) + ending };
  });
  return { files, lines };
}

function markerFor(file: SourceFile, helper: string): { mark(number: number): string; ending: string } {
  if (isPython(file)) {
    const seen = `globals().setdefault("${helper}", set())`;
    const mark = (n: number): string =>
      `${n} in ${seen} or (${helper}.add(${n}), __import__("sys").stdout.write("@@reached ${n}@@")); `;
    return { mark, ending: "" };
  }
  if (/\.java$/i.test(file.path)) {
    const ending = `
class ${helper} {
  static final java.util.Set<Integer> seen = new java.util.HashSet<>();
  static void at(int n) { if (seen.add(n)) System.out.print("@@reached " + n + "@@"); }
}
`;
    return { mark: (n) => `${helper}.at(${n}); `, ending };
  }
  const mark = (n: number): string =>
    `{ static char ${helper}; if (!${helper}) { ${helper} = 1; __builtin_printf("@@reached ${n}@@"); } } `;
  return { mark, ending: "" };
}
