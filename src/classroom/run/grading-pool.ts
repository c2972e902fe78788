import { MessageChannel } from "node:worker_threads";
import { Tinypool } from "tinypool";
import { MachineError, messageOf } from "../../engine/errors.js";
import type { Grader, GradingTask } from "./grading-task.js";
import type { WorkerReply } from "./grading-worker.js";

/** Grades on `jobs` threads, because refereeing keeps Node as busy as the students' programs keep their processes. */
export function gradingPool(jobs: number, signal?: AbortSignal): { grade: Grader; close(): Promise<void> } {
  let pool: Tinypool | undefined;
  return {
    async grade(task) {
      signal?.throwIfAborted();
      // Started on first use: an unchanged rerun needs no worker.
      pool ??= new Tinypool({
        filename: new URL("./grading-worker.js", import.meta.url).href,
        teardown: "teardown",
        minThreads: 1,
        maxThreads: jobs,
        idleTimeout: 60_000,
        // Atomics would block an idle worker's event loop, and with it the reaping of its processes.
        useAtomics: false,
      });
      const reply: WorkerReply = await runOn(pool, task, signal).catch((error) => ({
        error: messageOf(error),
        stopsRun: false,
      }));
      if ("grade" in reply) return reply;
      signal?.throwIfAborted();
      if (reply.stopsRun) throw new MachineError(reply.error);
      return { problem: reply.error };
    },
    close: async () => pool?.destroy(),
  };
}

/** The worker is asked to stop and is not killed, so that it ends its own programs and removes their files. */
async function runOn(pool: Tinypool, task: GradingTask, signal: AbortSignal | undefined): Promise<WorkerReply> {
  if (signal === undefined) return pool.run({ task });
  const { port1, port2: stop } = new MessageChannel();
  const abort = (): void => port1.postMessage("stop");
  signal.addEventListener("abort", abort);
  try {
    return await pool.run({ task, stop }, { transferList: [stop] });
  } finally {
    signal.removeEventListener("abort", abort);
    port1.close();
  }
}
