import { MARK, type SourceLine, withMarks } from "../source/marks.js";
import type { Original } from "./original.js";
import { changeIn, playAgain, withBuilt, withCopy } from "./variant.js";

/** The lines with a statement that no game runs. Undefined where a marked copy does not play as the solution does. */
export async function unreachedLines(original: Original): Promise<SourceLine[] | undefined> {
  const { files, lines } = withMarks(original.sources);
  const reached = await withCopy(original, files, (folder) =>
    withBuilt(original, folder, async (program) => {
      const marks = new Set<number>();
      for (const game of original.games) {
        const outputs = (await playAgain(program, game)).exchanges.map(({ output }) => output);
        const unmarked = outputs.map((output) => output.replace(MARK, ""));
        if (changeIn(original.solution, game, unmarked) !== undefined) return undefined;
        for (const [, number] of outputs.join("").matchAll(MARK)) marks.add(Number(number));
        if (marks.size === lines.length) break;
      }
      return marks;
    }),
  );
  if (reached === undefined) return undefined;
  const missed = lines.filter((_, number) => !reached.has(number));
  return [...new Map(missed.map((one) => [`${one.file}:${one.line}`, one])).values()];
}
