import { z } from "zod";
import { type Assignment, isAssignmentFile } from "../../assignment/assignment.js";
import { isModulePath } from "../../catalog/user-modules.js";
import { InputError } from "../../engine/errors.js";
import { readRecord, saveRecord } from "../run/records.js";
import { earlierResults } from "../run/results-file.js";
import { isCoveredBy, movedTo, remember, rememberedPathSchema, whereNow } from "./remembered-path.js";

const identitySchema = z.object({
  game: z.string(),
  title: z.string(),
  /** A solution's assignment with no title of its own is called after its file, which says little. */
  isTitleTelling: z.boolean(),
  /** Two assignments that share one of these ask for the same program. */
  contents: z.array(z.string()),
  file: rememberedPathSchema.optional(),
  /** An id means one student only within its LMS. */
  lms: z.string().optional(),
});

/** What tells one homework from another, though its file may be edited or renamed. */
export type AssignmentIdentity = z.infer<typeof identitySchema>;

export function identityOf(out: string, assignment: Assignment, lms: string | undefined): AssignmentIdentity {
  const { name, title, hash, verdictsHash, reference, settings } = assignment;
  const isFile = isAssignmentFile(reference.source) || isModulePath(reference.source);
  return {
    game: name,
    title,
    isTitleTelling: assignment.specification === undefined || settings.title !== undefined,
    contents: [hash, verdictsHash, ...(assignment.specification ? [] : [JSON.stringify(assignment.rules)])],
    file: isFile ? remember(out, reference.source) : undefined,
    lms,
  };
}

/** That of a shard which is being merged into `out`. */
export function identityFrom(out: string, shard: string): AssignmentIdentity {
  const identity = readIdentity(shard);
  if (identity === undefined) throw new InputError(`${shard} is not a results folder. Name each shard's folder.`);
  return { ...identity, file: identity.file && movedTo(out, shard, identity.file) };
}

export function saveIdentity(out: string, identity: AssignmentIdentity): void {
  saveRecord(out, "assignment", identitySchema.parse(identity));
}

/** Whose results `folder` holds. An earlier release kept no record of that, so its results have to tell. */
export function readIdentity(folder: string): AssignmentIdentity | undefined {
  const recorded = readRecord(folder, "assignment", identitySchema);
  const results = recorded === undefined ? earlierResults(folder) : undefined;
  if (results === undefined) return recorded;
  const { game, title, assignmentHash, submissions } = results;
  return {
    game,
    title,
    isTitleTelling: true,
    contents: [assignmentHash],
    lms: submissions.find(({ lms }) => lms)?.lms,
  };
}

export function isSameAssignment(out: string, earlier: AssignmentIdentity, now: AssignmentIdentity): boolean {
  if (earlier.game !== now.game || (earlier.lms && now.lms && earlier.lms !== now.lms)) return false;
  if (earlier.file && now.file && isCoveredBy(now.file, earlier.file)) return true;
  const hasSameTitle = earlier.isTitleTelling && earlier.title === now.title;
  const hasSameContents = earlier.contents.some((one) => now.contents.includes(one));
  // Two files side by side are two homeworks, unless one is a plain copy. A file that has gone may have been renamed.
  const areBothThere = earlier.file !== undefined && whereNow(out, earlier.file) !== undefined;
  return areBothThere ? earlier.title === now.title && hasSameContents : hasSameTitle || hasSameContents;
}
