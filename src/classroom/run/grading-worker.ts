import { type Assignment, loadAssignment } from "../../assignment/assignment.js";
import { InputError, MachineError, messageOf } from "../../engine/errors.js";
import { explainFileError } from "../../files/file-errors.js";
import { gradeSubmission } from "../../grading/grade-submission.js";
import type { Grade } from "../../grading/results.js";
import type { GradingTask } from "./grading-task.js";

/** An error loses its class on the way out of a worker, so it travels as data. */
export type WorkerReply = { grade: Grade } | { error: string; stopsRun: boolean };

let loading: Promise<Assignment> | undefined;

export default async function gradeInWorker({
  reference,
  assignmentHash,
  folder,
  options,
}: GradingTask): Promise<WorkerReply> {
  try {
    loading ??= loadAssignment(reference);
    const assignment = await loading;
    if (assignment.hash !== assignmentHash) throw new InputError(`${reference.source} changed during the run.`);
    return { grade: await gradeSubmission(assignment, { path: folder }, options) };
  } catch (thrown) {
    const error = explainFileError(thrown, folder, "use");
    return { error: messageOf(error), stopsRun: error instanceof MachineError };
  }
}
