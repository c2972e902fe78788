import type { Session } from "../referee/session.js";
import type { OpenedProgram } from "../runners/contract.js";
import { machineCause } from "../runners/machine-causes.js";
import type { Grade } from "./results.js";

/** Sends a grade to a person if its lost points may be this machine's doing, or a slip's. No check or score changes. */
export function heldForReview(grade: Grade, { doubts }: OpenedProgram, sessions: readonly Session[]): Grade {
  if (grade.score >= grade.maxScore && grade.status === "graded") return grade;
  const crashes = sessions.filter(({ last }) => last.state === "crashed" || last.problem !== undefined);
  const cause = machineCause(crashes.map(({ last }) => last.output));
  const reviewReason = [...new Set([...(cause === undefined ? [] : [cause]), ...doubts])].join(" ");
  if (reviewReason === "") return grade;
  const notes = [...(grade.notes ?? []), `A person decides this score. ${reviewReason}`];
  return { ...grade, status: "needs-review", reviewReason, notes };
}
