import path from "node:path";
import type { Assignment } from "../../assignment/assignment.js";
import type { ManualLine } from "../../assignment/manual-lines.js";
import { counted } from "../../engine/words.js";
import type { Grade } from "../../grading/results.js";
import { withManualLines } from "../../grading/with-manual-lines.js";
import type { ClassSubmission, TeamWork } from "../class-results.js";
import type { HandIn } from "../downloads/hand-ins.js";
import type { GradedWork } from "../run/grade-hand-ins.js";
import { outPaths } from "../run/out-folder.js";
import { retargetReplays } from "../run/replay-commands.js";
import { bestWork } from "./best-work.js";
import { isOnTime, latenessOf } from "./lateness.js";
import type { Team } from "./teams.js";

interface Context {
  assignment: Assignment;
  manual: readonly ManualLine[];
  out: string;
  maxScore: number;
  slugs: ReadonlyMap<string, string>;
  graded: ReadonlyMap<HandIn, GradedWork>;
}

/** A result for each member, before overrides. Where several partners handed in, the best submission counts. */
export function teamResults({ members, partners }: Team, context: Context): ClassSubmission[] {
  const candidates = members.flatMap(({ handIn }) => (handIn === undefined ? [] : resultOf(handIn, context)));
  const differ = new Set(candidates.map(({ hash }) => hash)).size > 1;
  const note = "Partners handed in different files. The best submission counts.";
  const works = differ ? candidates.map((work) => withNote(work, note)) : candidates;
  const best = bestWork(works) ?? noGrade("missing", context.maxScore);
  const shared = differ && works.some(({ late }) => late !== undefined) ? { ...best, contenders: works } : best;
  const team = members.length > 1 ? members.map(({ id }) => id) : undefined;
  return members.map(({ id, name, lms, rosterIds, rivalId, unknownGroup, section, handIn }) => {
    const slug = context.slugs.get(id) as string;
    return {
      id,
      name,
      ...shared,
      slug,
      lms,
      rosterIds,
      rivalId,
      unknownGroup,
      section,
      team,
      partners,
      uploadAs: handIn?.uploadAs,
    };
  });
}

function resultOf(handIn: HandIn, { assignment, manual, out, maxScore, graded }: Context): TeamWork {
  const { outcome, placed } = graded.get(handIn) as GradedWork;
  const grade =
    "grade" in outcome
      ? withManualLines(outcome.grade, manual)
      : { ...noGrade("needs-review", maxScore), problem: outcome.problem };
  const folder = path.join(outPaths(out).submissions, placed?.folder ?? "");
  const checks = retargetReplays(grade.checks, folder, () => assignment.reference.source);
  const late = latenessOf(handIn, assignment, grade.maxScore);
  const onTime = isOnTime(handIn, assignment) || undefined;
  const result = { ...grade, checks, ...placed, submittedAt: handIn.time, late, onTime };
  const { length } = handIn.attempts;
  return length > 1
    ? withNote(result, `The latest version of each file from ${counted(length, "attempt")} was graded.`)
    : result;
}

function noGrade(status: Grade["status"], maxScore: number): TeamWork {
  return { status, score: 0, maxScore, gamesPlayed: 0, checks: [] };
}

function withNote(result: TeamWork, note: string): TeamWork {
  return { ...result, notes: [...(result.notes ?? []), note] };
}
