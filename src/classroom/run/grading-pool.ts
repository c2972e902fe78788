import { Tinypool } from "tinypool";
import { MachineError, messageOf } from "../../engine/errors.js";
import type { Grader } from "./grading-task.js";
import type { WorkerReply } from "./grading-worker.js";

/** Grades on `jobs` threads, because refereeing keeps Node as busy as the students' programs keep their processes. */
export function gradingPool(jobs: number): { grade: Grader; close(): Promise<void> } {
  let pool: Tinypool | undefined;
  return {
    async grade(task) {
      // Started on first use: an unchanged rerun needs no worker.
      pool ??= new Tinypool({
        filename: new URL("./grading-worker.js", import.meta.url).href,
        minThreads: 1,
        maxThreads: jobs,
        idleTimeout: 60_000,
        // Atomics would block an idle worker's event loop, and with it the reaping of its processes.
        useAtomics: false,
      });
      const reply: WorkerReply = await pool.run(task).catch((error) => ({ error: messageOf(error), stopsRun: false }));
      if ("grade" in reply) return reply;
      if (reply.stopsRun) throw new MachineError(reply.error);
      return { problem: reply.error };
    },
    close: async () => pool?.destroy(),
  };
}
