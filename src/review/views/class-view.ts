import type { ClassSubmission } from "../../classroom/class-results.js";
import { commentsIn } from "../../classroom/record/apply-record.js";
import { countBy } from "../../statistics/tally.js";
import type { ClassState } from "../desk/class-state.js";
import { faultGroups, pairingGroups, questionGroups } from "./queue-view.js";
import type { ClassView, ListedComment, Status, StudentRow } from "./types.js";

export function classView(state: ClassState, status: Status): ClassView {
  const { title, assignmentHash, rubric, submissions } = state.results;
  return {
    ...status,
    title,
    assignmentHash,
    seen: state.record.length,
    rubric,
    students: submissions.map(rowOf),
    questions: questionGroups(state),
    faults: faultGroups(state),
    pairings: pairingGroups(state),
    comments: listedComments(state),
    warnings: state.warnings,
  };
}

function rowOf(submission: ClassSubmission): StudentRow {
  const { id, name, section, status, hash, team, score, maxScore, checks, problem, override } = submission;
  // A whole score replaces the marks, so none is asked for.
  const manual = override === undefined ? checks.filter((check) => check.manual) : [];
  return {
    id,
    name,
    section,
    status,
    hash,
    team,
    score: problem !== undefined && override === undefined ? undefined : score,
    maxScore,
    lost: checks.filter((check) => check.status === "fail" && check.score < check.maxScore).map((check) => check.id),
    marks: Object.fromEntries(manual.map((check) => [check.id, check.override ?? null])),
  };
}

/** The most used first. */
function listedComments({ results, standing }: ClassState): ListedComment[] {
  const had = results.submissions.flatMap((submission) => [
    ...new Set(commentsIn(standing.about(submission).current, standing).map(({ comment }) => comment.comment)),
  ]);
  const uses = countBy(had, (comment) => comment);
  return [...standing.comments.values()]
    .map(({ comment, text, deduction }) => ({ comment, text, deduction, uses: uses.get(comment) ?? 0 }))
    .sort((a, b) => b.uses - a.uses);
}
