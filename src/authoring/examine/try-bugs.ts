import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { currentSignal, unlessAborted } from "../../runners/cancellation.js";
import type { SourceFile } from "../../runners/contract.js";
import { range } from "../../statistics/tally.js";
import { plantBugs, spreadOut } from "../source/plant-bugs.js";
import type { BugTask } from "./bug-worker.js";
import type { BugResult, TriedBug } from "./examination.js";

const USUAL = { most: 20, least: 4, seconds: 18, secondsEach: 15 };
const MAX_THREADS = 4;

/**
 * Grades copies of `sources` with one bug each: `count` of them, or else as many as there is time for. They are graded
 * on threads, as a thread can be stopped and a grading cannot.
 */
export async function tryBugs(
  sources: readonly SourceFile[],
  task: Omit<BugTask, "bug">,
  count: number | undefined,
): Promise<TriedBug[]> {
  const threads = Math.min(MAX_THREADS, availableParallelism());
  const pool = new Tinypool({
    filename: new URL("./bug-worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 60_000,
    // Atomics would block an idle worker's event loop, and with it the reaping of its processes.
    useAtomics: false,
  });
  const deadline = performance.now() + USUAL.seconds * 1000;
  const waiting = spreadOut(sources.flatMap(plantBugs));
  const tried: TriedBug[] = [];
  let started = 0;
  const wantsMore = (): boolean =>
    count === undefined
      ? started < USUAL.least || (started < USUAL.most && performance.now() < deadline)
      : started < count;
  const keepTrying = async (): Promise<void> => {
    while (wantsMore()) {
      const next = waiting.next();
      if (next.done) return;
      started++;
      const result = await gradeOn(pool, { ...task, bug: next.value }, count === undefined);
      const { kind, file, line, before, after } = next.value;
      if (result === undefined) started--;
      else tried.push({ kind, file, line, before, after, ...result });
    }
  };
  try {
    await unlessAborted(currentSignal(), () => Promise.all(range(1, threads).map(keepTrying)));
  } finally {
    await pool.destroy();
  }
  return tried.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.after.localeCompare(b.after));
}

async function gradeOn(pool: Tinypool, task: BugTask, isTimed: boolean): Promise<BugResult | undefined> {
  const signal = isTimed ? AbortSignal.timeout(USUAL.secondsEach * 1000) : undefined;
  try {
    return await pool.run(task, { signal });
  } catch (error) {
    if (signal?.aborted) return { outcome: "unfinished" };
    throw error;
  }
}
