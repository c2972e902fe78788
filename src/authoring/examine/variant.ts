import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { TemporaryFolder } from "../../files/temporary-folder.js";
import { MEGABYTE } from "../../files/text.js";
import type { Program } from "../../referee/program.js";
import { Session } from "../../referee/session.js";
import type { SourceFile } from "../../runners/contract.js";
import { openProgram } from "../../runners/open-program.js";
import { type RecordedGame, typedIn } from "../../solution/recording.js";
import { isOptional, type Solution } from "../../solution/solution.js";
import { listSubmission } from "../../submission/list-files.js";
import type { Change } from "./examination.js";
import type { Original } from "./original.js";

/** Hands `use` a folder that holds the solution with `changes` in place of its own files. */
export async function withCopy<Result>(
  { solution }: Original,
  changes: readonly SourceFile[],
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = new TemporaryFolder();
  try {
    // No larger file is built or given to a program.
    for (const file of listSubmission(solution.path, []).filter(({ size }) => size <= MEGABYTE)) {
      const target = path.join(folder.path, file.path);
      mkdirSync(path.dirname(target), { recursive: true });
      copyFileSync(file.location, target);
    }
    // A change may be to source that was taken out of a notebook, and has no file of its own.
    for (const change of changes) {
      mkdirSync(path.dirname(path.join(folder.path, change.path)), { recursive: true });
      writeFileSync(path.join(folder.path, change.path), change.text);
    }
    return await use(folder.path);
  } finally {
    await folder.remove();
  }
}

/** Builds a copy, and hands it to `use`. Undefined if it does not build. */
export async function withBuilt<Result>(
  { solution: { limits, starterFiles }, sandboxed }: Original,
  folder: string,
  use: (program: Program) => Promise<Result>,
): Promise<Result | undefined> {
  const opened = await openProgram({ path: folder }, { sandboxed, limits, starterFiles, steerable: true });
  try {
    return opened.program && (await use(opened.program));
  } finally {
    await opened.close();
  }
}

/** Plays `game` with a copy. A change renames the places that draw, so the luck is handed over by order. */
export async function playAgain(program: Program, game: RecordedGame): Promise<Session> {
  const fractions = game.turns.flatMap(({ draws }) => draws.map(({ fraction }) => fraction));
  const opening = await program.start({ seed: 0, index: 0, luck: [{ sites: ["*"], fractions }] });
  const session = new Session(0, opening, program);
  for (const line of typedIn(game)) await session.type(line);
  return session;
}

/** Compares what a copy printed at each turn with `game`. Optional lines do not count, as they may show the time. */
export function changeIn(solution: Solution, game: RecordedGame, outputs: readonly string[]): Change | undefined {
  const linesOf = (output = ""): string[] =>
    output.split("\n").filter((line) => line.trim() !== "" && !isOptional(solution, line));
  for (const [turn, { output }] of game.turns.entries()) {
    const expected = linesOf(output);
    const actual = linesOf(outputs[turn]);
    const at = [...expected, undefined].findIndex((line, n) => line !== actual[n]);
    if (at === -1) continue;
    return { typed: typedIn(game).slice(0, turn), expected: expected[at] ?? null, actual: actual[at] ?? null };
  }
  return undefined;
}
