import { type Assignment, type AssignmentReference, loadAssignment } from "../../assignment/assignment.js";
import { gradeSubmission } from "../../grading/grade-submission.js";
import type { Grade } from "../../grading/results.js";
import { keepCompilersWarm } from "../../runners/java/warm-compiler.js";
import { DEFAULT_LIMITS } from "../../runners/limits.js";
import type { PlantedBug } from "../source/plant-bugs.js";
import type { BugResult, Change } from "./examination.js";
import { type Original, originalOf } from "./original.js";
import { changeIn, playAgain, withBuilt, withCopy } from "./variant.js";

export interface BugTask {
  reference: AssignmentReference;
  bug: PlantedBug;
  /** The checks that the solution itself fails, which therefore catch nothing. */
  alwaysFailed: readonly string[];
  seed: number;
  sandboxed: boolean;
}

/** Many bugs make a loop endless, and each hang is waited out. */
const REPLY_SECONDS = 1;

/** A worker serves one assignment. */
let loading: Promise<Assignment> | undefined;

keepCompilersWarm();

/** Grades a copy of the solution with one bug. Undefined if the copy does not build. */
export default async function gradeBug(task: BugTask): Promise<BugResult | undefined> {
  const { reference, bug, alwaysFailed, seed, sandboxed } = task;
  loading ??= loadAssignment(reference).then(impatient);
  const assignment = await loading;
  const original = await originalOf(assignment, sandboxed);
  return withCopy(original, [{ path: bug.file, text: bug.text }], async (folder) => {
    const grade = await gradeSubmission(assignment, { path: folder }, { seed, sandboxed });
    if (grade.gamesPlayed === 0) return undefined;
    const verdict = verdictOn(grade, alwaysFailed);
    if (verdict === "caught") return { outcome: verdict };
    const change = await firstChange(original, folder);
    return { outcome: change === undefined ? "unchanged" : verdict, change };
  });
}

/** An instructor who changed the limit knows how slow the solution is. */
function impatient(assignment: Assignment): Assignment {
  if (assignment.limits.replySeconds !== DEFAULT_LIMITS.replySeconds) return assignment;
  return { ...assignment, limits: { ...assignment.limits, replySeconds: REPLY_SECONDS } };
}

function verdictOn({ checks }: Grade, alwaysFailed: readonly string[]): BugResult["outcome"] {
  const failed = checks.filter(({ id, status }) => status === "fail" && !alwaysFailed.includes(id));
  if (failed.some(({ id }) => id !== "wording")) return "caught";
  if (checks.some(({ status }) => status === "review")) return "review";
  return failed.length > 0 ? "wording" : "passed";
}

function firstChange(original: Original, folder: string): Promise<Change | undefined> {
  return withBuilt(original, folder, async (program) => {
    for (const game of original.games) {
      const outputs = (await playAgain(program, game)).exchanges.map(({ output }) => output);
      const change = changeIn(original.solution, game, outputs);
      if (change !== undefined) return change;
    }
    return undefined;
  });
}
