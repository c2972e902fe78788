import { availableParallelism } from "node:os";
import type { Assignment } from "../../assignment/assignment.js";
import type { ClassResults } from "../../classroom/class-results.js";
import type { Regraded, Regradings } from "../../classroom/record/regradings.js";
import { InputError } from "../../engine/errors.js";
import { sandboxMode } from "../../library/options.js";

export interface WorkshopSettings {
  out: string;
  /** In place of the one that the folder's last `grade` was given. */
  assignment?: string | undefined;
  sandbox?: string | undefined;
  /** Code that was handed out, and so is no copy. */
  starter?: readonly string[] | undefined;
  /** Ends every program that is running. */
  signal: AbortSignal;
}

const NAME_IT = 'Start the app again with "playgrade review --assignment FILE".';

/** All that running a student's program needs. It is loaded on first use, so that the first page does not wait for it. */
export class Workshop {
  constructor(readonly settings: WorkshopSettings) {}

  /** The assignment that `results` were graded with. Any other would grade some students by other rules. */
  async assignment(results: ClassResults): Promise<Assignment> {
    const { loadAssignment } = await import("../../assignment/assignment.js");
    const { readLastGrade } = await import("../../classroom/run/last-grade.js");
    const last = readLastGrade(this.settings.out);
    const named = this.settings.assignment ?? last?.assignment;
    const loading = loadAssignment({ source: named ?? results.game.replace(/[^a-z-]/g, ""), rules: last?.rules });
    // A folder from an earlier release names no assignment, but that may be a built-in game as it comes.
    const assignment = await (named === undefined ? loading.catch(() => undefined) : loading);
    if (assignment?.hash === results.assignmentHash) return assignment;
    if (named === undefined)
      throw new InputError(`This results folder does not say where its assignment is. ${NAME_IT}`);
    throw new InputError(`${named} has changed since the class was graded. Grade the class again first.`);
  }

  /** A class that was graded in the sandbox is never run outside it, unless the command says so. */
  async sandboxed(results: ClassResults): Promise<boolean> {
    const { resolveSandbox } = await import("../../runners/sandbox.js");
    return resolveSandbox(sandboxMode(this.settings.sandbox, results.sandboxed ? "require" : "auto"), () => {});
  }

  /** Makes the runs that `follow` awaits, and gives what went wrong. */
  async regrade(
    results: ClassResults,
    follow: () => readonly Regraded[],
    regradings: Regradings,
    onProgress: (done: number, total: number) => void = () => {},
  ): Promise<string[]> {
    const { runRegradings } = await import("../../classroom/record/run-regradings.js");
    const { gradingPool } = await import("../../classroom/run/grading-pool.js");
    const { out, signal } = this.settings;
    const assignment = await this.assignment(results);
    const sandboxed = await this.sandboxed(results);
    const jobs = availableParallelism();
    const pool = gradingPool(jobs, signal);
    const run = { assignment, seed: results.seed, sandboxed, out, jobs, grade: pool.grade, onProgress };
    return runRegradings(follow, regradings, run).finally(pool.close);
  }
}
