import type { ClassResults, ClassSubmission } from "../class-results.js";
import { LATE, type Override, readAllOverrides } from "../decisions/overrides.js";
import { settleAll } from "../decisions/settle.js";
import { withBestWork } from "../people/best-work.js";
import type { Identity } from "../people/matching.js";
import { applyRecord } from "./apply-record.js";
import { readRecord } from "./record-file.js";
import type { Entry } from "./record-schema.js";
import { type Regraded, Regradings } from "./regradings.js";
import { Standing } from "./standing.js";
import type { Verdicts } from "./verdicts-file.js";

/** Every decision that bears on a class. */
export interface Decisions {
  record: readonly Entry[];
  /** The rows of the overrides files. */
  overrides: Override[];
  regradings: Regradings;
}

export interface DecidedClass {
  results: ClassResults;
  standing: Standing;
  /** In the order of the results. */
  regraded: Regraded[];
}

/** `everyone` is the whole class, of which a shard's results hold only a part. */
export async function readDecisions(
  out: string,
  { results, outside }: Verdicts,
  everyone: readonly Identity[] = results.submissions,
): Promise<Decisions> {
  const own = await readAllOverrides(out, undefined, everyone, results.rubric);
  return { record: readRecord(out), overrides: [...own, ...outside], regradings: new Regradings(out, results) };
}

/** From the grader's verdicts to the students' results. `grade`, `merge`, `export` and the review app all go this way. */
export function decideClass(verdicts: ClassResults, decisions: Decisions, warn: (text: string) => void): DecidedClass {
  const standing = new Standing(decisions.record);
  const overrides = [...decisions.overrides, ...lateRows(verdicts.submissions, standing, decisions.overrides)];
  const penalties = new Map(
    overrides.flatMap(({ student, check, points }) => (check === LATE ? [[student, points]] : [])),
  );
  const regraded = verdicts.submissions.map((listed) => {
    // Which partner's work counts is settled first, since the record's decisions are about that work.
    const penalty = (listed.team ?? []).flatMap((id) => penalties.get(id) ?? [])[0];
    const { contenders: _, ...submission } = withBestWork(listed, penalty);
    return decisions.regradings.follow(submission, standing);
  });
  const decided = regraded.map((one) => applyRecord(one, standing, warn));
  const submissions = settleAll(decided, overrides, warn).map((settled, at) => {
    const contenders = verdicts.submissions[at]?.contenders;
    return contenders === undefined ? settled : { ...settled, contenders };
  });
  return { results: { ...verdicts, submissions }, standing, regraded };
}

/** A late penalty can change whose work counts for a team, which the rules for overrides already see to. */
function lateRows(submissions: readonly ClassSubmission[], standing: Standing, rows: readonly Override[]): Override[] {
  const overridden = new Set(rows.flatMap(({ student, check }) => (check === LATE ? student : [])));
  return submissions.flatMap((submission) => {
    const { id, team = [id] } = submission;
    const line = standing.linesAbout(submission).findLast(({ check }) => check === LATE);
    if (line === undefined || team.some((member) => overridden.has(member))) return [];
    return {
      student: id,
      check: LATE,
      points: line.points,
      reason: line.reason,
      place: "The review app's late penalty",
    };
  });
}
