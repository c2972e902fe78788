import type { EntryOf, Work } from "../../classroom/record/record-schema.js";
import type { Regraded } from "../../classroom/record/regradings.js";
import { MachineError } from "../../engine/errors.js";
import { totalOf } from "../../grading/scoring.js";
import type { SourceFile } from "../../submission/list-files.js";
import { lookedAt } from "./changes.js";
import type { ClassState } from "./class-state.js";
import { mendOf } from "./mends.js";
import type { Workshop } from "./workshop.js";

/** Grades an edited copy, and decides nothing. The grade is saved, so keeping the mend runs no program. */
export async function tryMend(state: ClassState, workshop: Workshop, student: Work, edited: readonly SourceFile[]) {
  const { verdicts, regradings, standing, regraded, out } = state;
  const { files, diff } = mendOf(lookedAt(student, state), edited, out);
  const { original } = regraded.get(student.id) as Regraded;
  const mend: EntryOf<"mend"> = { id: "", at: "", kind: "mend", student, files, diff, deduction: 0, reason: "" };
  const follow = () => regradings.follow(original, standing, mend);
  const [problem] = await workshop.regrade(verdicts.results, () => [follow()], regradings);
  if (problem !== undefined) throw new MachineError(problem);
  const checks = follow().submission.checks.filter(({ manual }) => !manual);
  const { score: after, maxScore: outOf } = totalOf(checks);
  const before = totalOf(original.checks.filter(({ manual }) => !manual)).score;
  const unpassed = checks.filter(({ status }) => status === "fail" || status === "review");
  return { before, after, outOf, unpassed, diff };
}
