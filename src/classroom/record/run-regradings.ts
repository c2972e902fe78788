import { cpSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment.js";
import { saveFile } from "../../files/atomic.js";
import { TemporaryFolder } from "../../files/temporary-folder.js";
import type { GradingRun } from "../run/grade-hand-ins.js";
import type { Outcome } from "../run/grading-task.js";
import { inParallel } from "../run/in-parallel.js";
import { outPaths } from "../run/out-folder.js";
import type { Regraded, Regrading, Regradings } from "./regradings.js";

/** Makes the runs that `follow` awaits, until it awaits none. Gives what went wrong, for those that it still awaits. */
export async function runRegradings(
  follow: () => readonly Regraded[],
  regradings: Regradings,
  run: GradingRun,
): Promise<string[]> {
  const tried = new Set<string>();
  const problems: string[] = [];
  for (;;) {
    const awaited = new Map(
      follow().flatMap(({ awaited }) => (awaited ? [[regradings.nameOf(awaited), awaited]] : [])),
    );
    const waiting = [...awaited].filter(([name]) => !tried.has(name));
    if (waiting.length === 0) return problems;
    let done = 0;
    run.onProgress(done, waiting.length);
    await inParallel(waiting, run.jobs, async ([name, regrading]) => {
      tried.add(name);
      const outcome = await gradeAgain(regrading, run);
      if ("grade" in outcome) regradings.save(regrading, outcome.grade);
      else problems.push(`${regrading.submission.id} could not be graded again: ${outcome.problem}`);
      run.onProgress(++done, waiting.length);
    });
  }
}

async function gradeAgain(regrading: Regrading, run: GradingRun): Promise<Outcome> {
  const { seed, sandboxed } = run;
  const { reference, hash }: Assignment = run.assignment;
  const options = {
    seed,
    sandboxed,
    partners: regrading.submission.partners,
    replayPath: ".",
    rejected: regrading.rejected,
  };
  const copy = mendedCopy(regrading, run.out);
  return run.grade({ reference, assignmentHash: hash, folder: copy.folder, options }).finally(copy.remove);
}

/** The student's files with the mended ones in their places, away from the originals. */
export function mendedCopy({ submission, mended }: Omit<Regrading, "rejected">, out: string) {
  const temporary = new TemporaryFolder();
  const remove = (): Promise<void> => temporary.remove();
  const folder = path.join(temporary.path, "submission");
  try {
    cpSync(path.join(outPaths(out).submissions, submission.folder ?? submission.slug), folder, {
      recursive: true,
      verbatimSymlinks: true,
    });
    for (const file of mended)
      if (submission.files?.includes(file.path)) saveFile(path.join(folder, file.path), file.text);
  } catch (error) {
    void remove();
    throw error;
  }
  return { folder, remove };
}
