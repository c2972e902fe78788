import type { AssignmentReference } from "../../assignment/assignment.js";
import type { Grade, Pairing } from "../../grading/results.js";

export interface GradingTask {
  reference: AssignmentReference;
  assignmentHash: string;
  folder: string;
  options: {
    seed: number;
    sandboxed: boolean;
    partners: string[] | undefined;
    replayPath: string;
    rejected?: readonly Pairing[];
  };
}

/** A `problem` leaves one submission for a person. */
export type Outcome = { grade: Grade } | { problem: string };

/** Rejects only with what must stop the whole run, such as a missing JDK. */
export type Grader = (task: GradingTask) => Promise<Outcome>;
