import { type Results, roundPoints, type SubmissionResult } from "../grading/results.js";
import type { Identity } from "./people/matching.js";

/** Points that a person set, and why. */
export interface Decision {
  points: number;
  reason: string;
}

export interface Lateness {
  /** Absent where the download says only that it was late. */
  minutes?: number;
  /** The late days that were charged, where a clock change makes them differ from the minutes. */
  days?: number;
  /** The download's date, where it was not understood. The work may then have been on time. */
  unreadDate?: string;
  /** The points taken; null until a person has decided them. */
  penalty: number | null;
  /** Present where a person set the penalty. */
  reason?: string;
}

export interface LineComment {
  file: string;
  /** From 1. */
  line: number;
  /** That line, after the few that come before it. */
  code: string[];
  text: string;
  /** It is among the `adjustments`, once, however many lines have this comment. */
  deduction: number;
}

/** An instructor's change to the program, which was graded in place of the original. */
export interface Mend {
  reason: string;
  /** It is among the `adjustments`. */
  deduction: number;
  /** Each starts with "+" if it was added, "-" if it was removed, "@" if it names a place, and otherwise a space. */
  diff: string[];
}

export interface ClassSubmission extends SubmissionResult, Identity {
  /** Names the student's feedback page. */
  slug: string;
  /** The graded files lie in `submissions/<folder>`, which for a team is one partner's. */
  folder?: string | undefined;
  files?: string[] | undefined;
  /** On the LMS's clock. */
  submittedAt?: string | undefined;
  late?: Lateness | undefined;
  /** Present where the download shows it. Without it and without `late`, nothing is known. */
  onTime?: true | undefined;
  /** Each partner's own result, where a decision on lateness could change which is the best. */
  contenders?: TeamWork[] | undefined;
  /** The ids of the whole team. */
  team?: string[] | undefined;
  /** The group that the LMS filed this work under, while its other members are not known. */
  unknownGroup?: string | undefined;
  /** Why there are no checks: the files were refused, or the grader failed. */
  problem?: string | undefined;
  adjustments?: Decision[] | undefined;
  /** A whole score, which replaces all else. */
  override?: Decision | undefined;
  uploadAs?: string | undefined;
  /** From the roster. */
  section?: string | undefined;
  /** The names that a team's author comments must give. */
  partners?: string[] | undefined;
  comments?: LineComment[] | undefined;
  mend?: Mend | undefined;
}

/** The part of a result that partners share. */
export type TeamWork = Omit<ClassSubmission, "id" | "name" | "slug" | "contenders">;

export interface RubricLine {
  id: string;
  title: string;
  points: number;
  /** A person marks it. */
  manual?: true;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface ClassResults extends Results<ClassSubmission> {
  rubric: RubricLine[];
  /** Entries of the download that belong to no student. */
  unassigned: string[];
  warnings: string[];
  /** `classHash` tells whether two shards were cut from the same class. */
  shard?: (Shard & { classHash: string }) | undefined;
}

export function fullPoints(rubric: readonly RubricLine[]): number {
  return roundPoints(rubric.reduce((sum, { points }) => sum + points, 0));
}
