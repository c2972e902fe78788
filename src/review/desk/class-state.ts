import type { ClassResults, ClassSubmission } from "../../classroom/class-results.js";
import { type Decisions, decideClass } from "../../classroom/record/decide-class.js";
import type { Regraded } from "../../classroom/record/regradings.js";
import type { Standing } from "../../classroom/record/standing.js";
import type { Verdicts } from "../../classroom/record/verdicts-file.js";
import { InputError } from "../../engine/errors.js";

/** A class at one moment. A change makes a new one. */
export interface ClassState extends Decisions {
  out: string;
  verdicts: Verdicts;
  results: ClassResults;
  standing: Standing;
  byId: ReadonlyMap<string, ClassSubmission>;
  regraded: ReadonlyMap<string, Regraded>;
  warnings: string[];
}

export function classState(out: string, verdicts: Verdicts, { record, overrides, regradings }: Decisions): ClassState {
  const decisions = { record, overrides, regradings };
  const warnings = [...verdicts.results.warnings];
  const { results, standing, regraded } = decideClass(verdicts.results, decisions, (text) => warnings.push(text));
  return {
    ...decisions,
    out,
    verdicts,
    results,
    standing,
    byId: new Map(results.submissions.map((submission) => [submission.id, submission])),
    regraded: new Map(regraded.map((one) => [one.submission.id, one])),
    warnings: [...new Set(warnings)],
  };
}

export function studentIn({ byId }: ClassState, id: string): ClassSubmission {
  const submission = byId.get(id);
  if (submission === undefined) throw new InputError(`There is no student "${id.slice(0, 80)}" in this class.`);
  return submission;
}
