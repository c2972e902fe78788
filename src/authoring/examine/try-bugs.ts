import type { SolutionAssignment } from "../../grading/assignment.js";
import { gradeSubmission } from "../../grading/grade-submission.js";
import type { Grade } from "../../grading/results.js";
import { DEFAULT_LIMITS } from "../../runners/limits.js";
import { type PlantedBug, plantBugs, spreadOut } from "../source/plant-bugs.js";
import { type Change, changeIn, type Original, playAgain, withBuilt, withCopy } from "./variant.js";

export interface TriedBug extends Omit<PlantedBug, "text"> {
  /** `wording`: it failed that check alone. `passed`: it changed a game, and lost nothing. `unchanged`: it changed none. */
  outcome: "caught" | "review" | "wording" | "passed" | "unchanged";
  /** For a bug that was not caught: the shortest game that it changed. */
  change?: Change | undefined;
}

export interface BugSettings {
  seed: number;
  /** How many to plant. Without it, as many as there is time for. */
  bugs?: number | undefined;
}

const USUAL = { most: 20, least: 5, seconds: 20 };
/** Many bugs make a loop endless, and each hang is waited out. */
const REPLY_SECONDS = 1;

/** Grades copies of the solution with one bug each. Only a check that the solution itself passes, in `own`, can catch one. */
export async function tryBugs(
  assignment: SolutionAssignment,
  original: Original,
  own: Grade,
  { seed, bugs }: BugSettings,
): Promise<TriedBug[]> {
  const deadline = performance.now() + USUAL.seconds * 1000;
  // An instructor who set a limit may have a slow solution.
  const isUsual = assignment.limits.replySeconds <= DEFAULT_LIMITS.replySeconds;
  const replySeconds = Math.min(assignment.limits.replySeconds, isUsual ? REPLY_SECONDS : Number.POSITIVE_INFINITY);
  const impatient = { ...assignment, limits: { ...assignment.limits, replySeconds } };
  const tried: TriedBug[] = [];
  for (const { text, ...bug } of spreadOut(original.sources.flatMap(plantBugs))) {
    const isLate = bugs === undefined && tried.length >= USUAL.least && performance.now() > deadline;
    if (isLate || tried.length >= (bugs ?? USUAL.most)) break;
    await withCopy(original, [{ path: bug.file, text }], async (folder) => {
      const grade = await gradeSubmission(impatient, { path: folder }, { seed, sandboxed: original.sandboxed });
      // A copy that does not build plays no game, and tells nothing of the assignment.
      if (grade.gamesPlayed === 0) return;
      const verdict = verdictOn(grade, own);
      const change = verdict === "caught" ? undefined : await firstChange(original, folder);
      tried.push({ ...bug, outcome: verdict === "passed" && change === undefined ? "unchanged" : verdict, change });
    });
  }
  return tried.sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line);
}

function verdictOn({ checks }: Grade, own: Grade): TriedBug["outcome"] {
  const news = checks.filter(({ id }) => own.checks.some((check) => check.id === id && check.status === "pass"));
  const failed = news.filter(({ status }) => status === "fail");
  if (failed.some(({ id }) => id !== "wording")) return "caught";
  if (news.some(({ status }) => status === "review")) return "review";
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
