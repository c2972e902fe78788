import { basename } from "node:path";
import type { Assignment } from "../../assignment/assignment.js";
import type { SourceFile } from "../../runners/contract.js";
import { recognise } from "../../runners/languages.js";
import type { RecordedGame } from "../../solution/recording.js";
import type { Solution } from "../../solution/solution.js";
import { listSubmission, readSources } from "../../submission/list-files.js";
import { withRecoveredSources } from "../../submission/recover/recover-sources.js";

/** An assignment's first solution as it was explored, of which changed copies are made. */
export interface Original {
  solution: Solution;
  sources: readonly SourceFile[];
  games: readonly RecordedGame[];
  sandboxed: boolean;
}

export async function originalOf({ specification }: Assignment, sandboxed: boolean): Promise<Original> {
  const [solution] = specification?.solutions ?? [];
  const [exploration] = (await specification?.explorations()) ?? [];
  if (solution === undefined || exploration === undefined) throw new Error("this assignment has no solution to copy");
  return { solution, sources: await sourcesOf(solution), games: exploration.games, sandboxed };
}

/** Without those that a starter file replaces, which are not the students' to get wrong. */
async function sourcesOf({ path, starterFiles }: Solution): Promise<SourceFile[]> {
  const files = await withRecoveredSources(listSubmission(path, []), { notes: [], doubts: [] });
  const { extension } = recognise(files);
  const starters = starterFiles.map((file) => basename(file));
  const own = files.filter((file) => extension.test(file.path) && !starters.includes(basename(file.path)));
  return readSources(own, []);
}
