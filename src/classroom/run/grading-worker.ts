import type { MessagePort } from "node:worker_threads";
import { type Assignment, loadAssignment } from "../../assignment/assignment.js";
import { InputError, MachineError, messageOf, ProcessLostError } from "../../engine/errors.js";
import { explainFileError } from "../../files/file-errors.js";
import { gradeSubmission } from "../../grading/grade-submission.js";
import type { Grade } from "../../grading/results.js";
import { withSignal } from "../../runners/cancellation.js";
import { closeWarmCompilers, keepCompilersWarm } from "../../runners/java/warm-compiler.js";
import type { GradingTask } from "./grading-task.js";

/** An error loses its class on the way out of a worker, so it travels as data. */
export type WorkerReply = { grade: Grade } | { error: string; stopsRun: boolean };

let loading: Promise<Assignment> | undefined;

keepCompilersWarm();
export const teardown = closeWarmCompilers;

/** A message on `stop` ends the grading. */
export default function gradeInWorker({ task, stop }: { task: GradingTask; stop?: MessagePort }): Promise<WorkerReply> {
  const stopping = new AbortController();
  stop?.once("message", () => stopping.abort());
  return withSignal(stop && stopping.signal, () => grade(task));
}

async function grade({ reference, assignmentHash, folder, options }: GradingTask): Promise<WorkerReply> {
  try {
    loading ??= loadAssignment(reference);
    const assignment = await loading;
    if (assignment.hash !== assignmentHash) throw new InputError(`${reference.source} changed during the run.`);
    return { grade: await gradeSubmission(assignment, { path: folder }, options) };
  } catch (thrown) {
    const error = explainFileError(thrown, folder, "use");
    return { error: messageOf(error), stopsRun: error instanceof MachineError && !(error instanceof ProcessLostError) };
  }
}
