import path from "node:path";
import type { Assignment } from "../../assignment/assignment.js";
import { rubricOf } from "../../assignment/rubric.js";
import { Refusal } from "../../files/archive.js";
import { groupBy } from "../../statistics/tally.js";
import type { HandIn } from "../downloads/hand-ins.js";
import { latestFiles } from "../downloads/latest-files.js";
import type { WorkKeeper } from "../folder/work-keeper.js";
import type { Grader, GradingTask, Outcome } from "./grading-task.js";
import { inParallel } from "./in-parallel.js";
import { keepOnly, outPaths } from "./out-folder.js";
import { loadGrade, savedName, saveGrade } from "./saved-grades.js";

export interface GradingRun {
  assignment: Assignment;
  seed: number;
  sandboxed: boolean;
  out: string;
  jobs: number;
  grade: Grader;
  /** Called with 0 before the first grading, and again after each. Saved grades are not counted. */
  onProgress(done: number, total: number): void;
}

export interface Work {
  handIn: HandIn;
  slug: string;
  partners: string[] | undefined;
}

export interface GradedWork {
  outcome: Outcome;
  /** Absent where the files were refused. */
  placed?: { folder: string; files: string[]; hash: string };
}

/** Puts each student's files under the results folder, and grades those that have no saved grade. */
export async function gradeHandIns(
  works: readonly Work[],
  run: GradingRun,
  keeper: WorkKeeper,
): Promise<Map<HandIn, GradedWork>> {
  const { saved } = outPaths(run.out);
  const graded = new Map<HandIn, GradedWork>();
  const ready: Ready[] = [];
  for (const work of works) {
    try {
      ready.push(await place(work, run, keeper));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      graded.set(work.handIn, { outcome: { problem: error.message } });
      keeper.refuse(work.handIn, work.slug, error.message);
    }
  }
  keeper.save();
  // Partners often hand in the same files, which are graded once.
  const copies = groupBy(ready, ({ name }) => name);
  const record = (name: string, outcome: Outcome): void => {
    for (const { handIn, placed } of copies.get(name) ?? []) graded.set(handIn, { outcome, placed });
  };
  const rubric = await rubricOf(run.assignment);
  const waiting: Ready[] = [];
  for (const [name, [first]] of copies) {
    const grade = loadGrade(saved, name, rubric);
    if (grade === undefined) waiting.push(first);
    else record(name, { grade });
  }
  let done = 0;
  run.onProgress(done, waiting.length);
  await inParallel(waiting, run.jobs, async ({ name, task }) => {
    const outcome = await run.grade(task);
    if ("grade" in outcome) saveGrade(saved, name, outcome.grade, rubric);
    record(name, "grade" in outcome ? outcome : { problem: ourFault(outcome.problem) });
    run.onProgress(++done, waiting.length);
  });
  keepOnly(saved, copies.keys());
  return graded;
}

interface Ready {
  handIn: HandIn;
  placed: NonNullable<GradedWork["placed"]>;
  task: GradingTask;
  name: string;
}

async function place(
  { handIn, slug, partners }: Work,
  { assignment, seed, sandboxed, out }: GradingRun,
  keeper: WorkKeeper,
): Promise<Ready> {
  const folder = path.join(outPaths(out).submissions, slug);
  const files = await latestFiles(handIn.attempts);
  const hash = keeper.place(handIn, slug, files);
  const task = {
    reference: assignment.reference,
    assignmentHash: assignment.hash,
    folder: path.resolve(folder),
    // A saved grade holds no path of this run. Its replay commands are pointed at the files when it is used.
    options: { seed, sandboxed, partners, replayPath: "." },
  };
  return {
    handIn,
    placed: { folder: slug, files: [...files.keys()].sort(), hash },
    task,
    name: await savedName(hash, assignment.verdictsHash, task),
  };
}

function ourFault(message: string): string {
  return `The grader failed on this submission, which may be no fault of the student's (${message.replace(/\.$/, "")}). A rerun tries again.`;
}
