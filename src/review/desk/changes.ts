import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { ClassSubmission } from "../../classroom/class-results.js";
import { ADJUST, LATE, TOTAL } from "../../classroom/decisions/overrides.js";
import { handedInSources } from "../../classroom/handed-in-sources.js";
import { label } from "../../classroom/people/students.js";
import {
  commentSchema,
  type Entry,
  type EntryOf,
  faultSchema,
  mendSchema,
  pairingSchema,
  placementSchema,
  pointsSchema,
  type Work,
} from "../../classroom/record/record-schema.js";
import { InputError } from "../../engine/errors.js";
import { roundPoints } from "../../grading/results.js";
import { type ClassState, studentIn } from "./class-state.js";
import { Conflict } from "./conflicts.js";
import { mendOf } from "./mends.js";

const STAMP = { id: true, at: true, undone: true } as const;
const LINES_BEFORE = 2;
const MAX_LINE_LENGTH = 200;

/** A decision as the page asks for it: an entry of the record, less what the server fills in. */
export const changeSchema = z.discriminatedUnion("kind", [
  pointsSchema.omit(STAMP),
  faultSchema.omit({ ...STAMP, outOf: true }),
  pairingSchema.omit(STAMP),
  commentSchema.omit(STAMP),
  placementSchema.omit({ ...STAMP, code: true }),
  mendSchema.omit({ ...STAMP, diff: true }),
]);

export type Change = z.output<typeof changeSchema>;

/** The record's entry for `change`. `earlier` are the entries that are saved along with it. */
export function entryFor(change: Change, state: ClassState, earlier: readonly Entry[]): Entry {
  const stamp = { id: randomUUID(), at: new Date().toISOString() };
  switch (change.kind) {
    case "points":
      return { ...stamp, ...change, lines: checkedLines(change, state) };
    case "fault": {
      const line = state.results.rubric.find(({ id }) => id === change.check);
      if (line === undefined) throw new Conflict(`The rubric no longer has "${change.check}".`);
      requireWithin(change.points, line.points);
      requireReason(change.reason);
      return { ...stamp, ...change, outOf: line.points };
    }
    case "pairing":
      if (change.verdict === "rejected") requireReason(change.reason);
      return { ...stamp, ...change };
    case "comment":
      if (change.text.trim() === "") throw new InputError("Write the comment.");
      return { ...stamp, ...change, deduction: roundPoints(change.deduction) };
    case "placement": {
      const isNew = earlier.some((entry) => entry.kind === "comment" && entry.comment === change.comment);
      if (!isNew && !state.standing.comments.has(change.comment)) throw new Conflict("That comment has been removed.");
      return { ...stamp, ...change, code: codeAt(change, state) };
    }
    case "mend":
      requireReason(change.reason);
      return { ...stamp, ...change, ...mendOf(lookedAt(change.student, state), change.files, state.out) };
  }
}

/** The student, if their files are still those that the page showed. */
export function lookedAt({ id, hash }: Work, state: ClassState): ClassSubmission {
  const submission = studentIn(state, id);
  if (submission.hash === hash) return submission;
  throw new Conflict(`The class was graded again, and ${label(submission)} has other files now. Look at them first.`);
}

function checkedLines({ students, lines, reason }: Extract<Change, { kind: "points" }>, state: ClassState) {
  const submissions = students.map((work) => lookedAt(work, state));
  const checked = lines.map(({ check, points: given }): EntryOf<"points">["lines"][number] => {
    const points = roundPoints(given);
    for (const submission of submissions) requireNoOverride(submission, check, state);
    if (check === ADJUST) {
      // As with two like rows of overrides, only one of them would count.
      const isRepeat = submissions.some(({ adjustments }) =>
        adjustments?.some((one) => one.points === points && one.reason === reason),
      );
      if (isRepeat) throw new InputError("The student already has those points for that reason. Give another reason.");
      return { check, points };
    }
    if (check === TOTAL || check === LATE) {
      requireWithin(points, Math.max(...submissions.map(({ maxScore }) => maxScore)));
      return { check, points };
    }
    const graded = submissions.map(({ id }) =>
      state.regraded.get(id)?.submission.checks.find((own) => own.id === check),
    );
    const [first] = graded;
    if (first === undefined || graded.some((own) => own?.status !== first.status)) {
      throw new Conflict(`These students do not all have the same verdict on "${check}". Decide for each.`);
    }
    requireWithin(points, first.maxScore);
    return { check, points, outOf: first.maxScore, verdict: first.status };
  });
  const isMark = (check: string): boolean => state.results.rubric.some(({ id, manual }) => manual && id === check);
  if (!lines.every(({ check }) => isMark(check))) requireReason(reason);
  return checked;
}

/** A row of the overrides file would hide the decision, so it is not taken. */
function requireNoOverride(submission: ClassSubmission, check: string, { overrides }: ClassState): void {
  const whose = check === TOTAL ? [submission.id] : (submission.team ?? [submission.id]);
  const row =
    check === ADJUST ? undefined : overrides.find((one) => one.check === check && whose.includes(one.student));
  if (row === undefined) return;
  throw new Conflict(
    `${row.place} already gives ${label(submission)} ${row.points} for this. Change or remove that row.`,
  );
}

function codeAt({ student, file, line }: Extract<Change, { kind: "placement" }>, state: ClassState): string[] {
  const source = handedInSources(lookedAt(student, state), state.out).find(({ path }) => path === file);
  const lines = source?.text.split("\n") ?? [];
  if (line > lines.length) throw new InputError(`The student's files have no line ${line} in ${file.slice(0, 200)}.`);
  return lines.slice(Math.max(0, line - 1 - LINES_BEFORE), line).map((text) => text.slice(0, MAX_LINE_LENGTH));
}

function requireWithin(points: number, most: number): void {
  if (points < 0 || points > most) throw new InputError(`Give from 0 to ${most} points.`);
}

function requireReason(reason: string): void {
  if (reason.trim() === "") throw new InputError("Give a reason. The student will see it.");
}
