import type { Assignment, SolutionAssignment } from "../../assignment/assignment.js";
import { rubricOf } from "../../assignment/rubric.js";
import { gradeSubmission } from "../../grading/grade-submission.js";
import { UnfitSolution } from "../../solution/play-solution.js";
import { EXAMINATION_FORMAT_VERSION, type Examination } from "./examination.js";
import { originalOf } from "./original.js";
import { tryBugs } from "./try-bugs.js";
import { unreachedLines } from "./unreached.js";
import { withCopy } from "./variant.js";
import { warningsOnGames, warningsOnOwnGrade } from "./warnings.js";

interface Settings {
  seed: number;
  /** How many to plant. Without it, as many as there is time for. */
  bugs?: number | undefined;
  sandboxed: boolean;
  onProgress(step: string): void;
}

/** Tests an assignment itself. A game's file has been tested by loading it, so only its rubric is left to give. */
export async function examine(assignment: Assignment, settings: Settings): Promise<Examination> {
  const heading = {
    formatVersion: EXAMINATION_FORMAT_VERSION,
    game: assignment.name,
    title: assignment.title,
  } as const;
  try {
    if (assignment.specification) settings.onProgress("Playing the solution.");
    const rubric = (await rubricOf(assignment)).map(({ id, title, points }) => ({ id, title, points }));
    const findings = assignment.specification ? await examineSolution(assignment, settings) : { warnings: [] };
    return { ...heading, fit: true, rubric, ...findings };
  } catch (error) {
    if (!(error instanceof UnfitSolution)) throw error;
    return { ...heading, fit: false, problem: { kind: error.kind, message: error.message }, rubric: [], warnings: [] };
  }
}

async function examineSolution(
  assignment: SolutionAssignment,
  { seed, sandboxed, bugs: count, onProgress }: Settings,
): Promise<Pick<Examination, "warnings" | "solution">> {
  const original = await originalOf(assignment, sandboxed);
  // A copy, as the solution's own folder is hidden from what is graded.
  const own = await withCopy(original, [], (path) => gradeSubmission(assignment, { path }, { seed, sandboxed }));
  const unreached = (await unreachedLines(original)) ?? null;
  if (count !== 0) onProgress("Planting bugs in copies of it.");
  const alwaysFailed = own.checks.filter(({ status }) => status === "fail").map(({ id }) => id);
  const task = { reference: assignment.reference, alwaysFailed, seed, sandboxed };
  const bugs = await tryBugs(original.sources, task, count);
  const explorations = await assignment.specification.explorations();
  return {
    warnings: [...warningsOnOwnGrade(own), ...warningsOnGames(original.solution, explorations)],
    solution: { games: original.games.length, score: own.score, unreached, bugs },
  };
}
