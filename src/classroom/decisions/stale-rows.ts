import { z } from "zod";
import type { ClassSubmission } from "../class-results.js";
import type { Identity } from "../people/matching.js";
import { label } from "../people/students.js";
import { readRecord, saveRecord } from "../run/records.js";
import { earlierResults } from "../run/results-file.js";
import { LATE, type Override } from "./overrides.js";

/** For each row of overrides that has been seen, the hash of the files that it was about, or null if there were none. */
const decidedSchema = z.object({ rows: z.array(z.tuple([z.string(), z.string().nullable()])) });

/**
 * A warning for each row that was written about other files than the student's present ones. It is given on every run,
 * until the row is changed. A new row is about the files of the folder's last results, as a person saw no others.
 * `shards` are the folders that are being merged into `out`.
 */
export function staleRows(
  out: string,
  rows: readonly Override[],
  submissions: readonly ClassSubmission[],
  shards: readonly string[] = [],
): string[] {
  const decided = new Map(
    [...shards, out].flatMap((folder) => readRecord(folder, "decided", decidedSchema)?.rows ?? []),
  );
  const students = new Map(submissions.map((submission) => [submission.id, submission]));
  let earlier: ClassSubmission[] | undefined;
  const warnings = rows.flatMap(({ student, check, points, reason, place }) => {
    const submission = students.get(student);
    if (submission === undefined) return [];
    const key = JSON.stringify([student, check, points, reason]);
    if (!decided.has(key)) {
      earlier ??= earlierResults(out)?.submissions ?? [];
      decided.set(key, filesOf(asSeenBefore(submission, earlier) ?? submission));
    }
    const about = decided.get(key);
    // An extension is often granted before the work comes.
    if (about === filesOf(submission) || (about === null && check === LATE)) return [];
    const when = about === null ? "before there were files to grade" : "about other files";
    return `${place}: "${check}" ${points} for ${label(submission)} was decided ${when}, and still counts. Delete the row, or reword its reason to confirm it.`;
  });
  if (decided.size > 0) saveRecord(out, "decided", { rows: [...decided].sort(([a], [b]) => (a < b ? -1 : 1)) });
  return warnings;
}

export function unusedRows(rows: readonly Override[], former: readonly Identity[]): string[] {
  return rows.flatMap(({ student, place }) => {
    const who = former.find(({ id }) => id === student);
    return who === undefined ? [] : `${place} is not used: the work of ${label(who)} has dropped out.`;
  });
}

/** Which of a team's submissions counts may itself be decided, so all of them are named. */
function filesOf({ hash, contenders }: ClassSubmission): string | null {
  return contenders?.map((work) => work.hash).join() ?? hash ?? null;
}

/** A student who had handed in nothing went by an id from the roster. */
function asSeenBefore({ id, rosterIds = [] }: ClassSubmission, earlier: readonly ClassSubmission[]) {
  const sharesRosterId = (one: ClassSubmission): boolean => rosterIds.some((own) => one.rosterIds?.includes(own));
  return earlier.find((one) => one.id === id) ?? earlier.find(sharesRosterId);
}
