// What the server sends to the page.
import type { ClassSubmission, RubricLine } from "../../classroom/class-results.js";
import type { SourceFile } from "../../submission/list-files.js";

export interface Status {
  /** Rises whenever the class or this status changes. */
  version: number;
  /** Programs that are being graded again. */
  regrading?: { done: number; total: number } | undefined;
  /** Something that a person must mend, such as a wrong row in overrides.csv. */
  trouble?: string | undefined;
}

export interface ClassView extends Status {
  title: string;
  assignmentHash: string;
  /** How many entries the record has. A change says how many its author had seen. */
  seen: number;
  rubric: RubricLine[];
  students: StudentRow[];
  questions: QuestionGroup[];
  faults: FaultGroup[];
  pairings: PairingGroup[];
  comments: ListedComment[];
  warnings: string[];
}

export interface StudentRow extends Pick<ClassSubmission, "id" | "name" | "section" | "status" | "hash" | "team"> {
  /** Absent while the work has no score. */
  score: number | undefined;
  maxScore: number;
  /** The ids of the checks that lost points. */
  lost: string[];
  /** By manual line, for a student who has it: the mark, or null until there is one. */
  marks: Record<string, { points: number; reason: string } | null>;
}

export interface Member {
  id: string;
  /** What the grader said of this student. */
  message: string;
}

export interface QuestionGroup {
  key: string;
  /** What is to be decided: some checks, or else "total" or "late". */
  lines: RubricLine[];
  members: Member[];
}

export interface Ruling {
  /** The entry, for undoing it. */
  id: string;
  reason: string;
}

export interface FaultGroup {
  key: string;
  line: RubricLine;
  fault: string;
  /** `isUnmoved`: the student has another fault or a decision on this line, which the ruling does not change. */
  members: (Member & { score: number; isUnmoved: boolean })[];
  ruling?: (Ruling & { points: number }) | undefined;
}

export interface PairingGroup {
  key: string;
  said: string;
  means: string;
  students: string[];
  isRare: boolean;
  alsoMeans: string[];
  ruling?: (Ruling & { verdict: "approved" | "rejected" }) | undefined;
}

export interface ListedComment {
  comment: string;
  text: string;
  deduction: number;
  /** How many students have it. */
  uses: number;
}

export interface StudentView {
  submission: ClassSubmission;
  sources: SourceFile[];
  placements: { id: string; comment: string; file: string; line: number }[];
  mend?: (Ruling & { files: SourceFile[]; deduction: number }) | undefined;
  decisions: HistoryItem[];
}

export interface HistoryItem {
  id: string;
  at: string;
  what: string;
  reason: string;
  students: string[];
  isUndone: boolean;
}

export interface Turn {
  typed?: string | undefined;
  output: string;
}

export interface PlayView {
  turns: Turn[];
  /** Absent while the program waits for a line. */
  ending?: string | undefined;
}

export interface StartedGame extends PlayView {
  terminal: string;
  /** In a game from the evidence, the line that the grader typed next. */
  next: string | undefined;
  notes: string[];
}
