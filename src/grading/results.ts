export const RESULTS_FORMAT_VERSION = 1;

export type CheckStatus = "pass" | "fail" | "skipped" | "review";

/** Part of a game that shows a fault, as a terminal showed it. */
export interface Evidence {
  /** The game's number for `replay --index`. */
  index: number;
  lines: string[];
  /** Which of `lines` is at fault, from 0. */
  marked: number;
  /** The solution's side of the same game, where there is one. */
  expected?: { lines: string[]; marked: number };
}

export interface CheckResult {
  id: string;
  /** The rubric's line: what passes the check. */
  title: string;
  status: CheckStatus;
  /** Under `review` it holds the full points, provisionally. */
  score: number;
  maxScore: number;
  /** Where the verdict earns only a part of the points: that part, between 0 and 1, before any rounding or decision. */
  share?: number;
  message: string;
  /** Names the kind of fault without its particulars, so that a class's faults can be grouped. */
  fault?: string;
  /** The further kinds of fault for which it loses points. */
  otherFaults?: string[];
  /** Lines for a fixed-width font: compiler errors, a wording diff, failing calls. */
  details?: string[];
  evidence?: Evidence;
  replay?: string;
  /** The failed check that explains this failure, which then costs nothing more. */
  causedBy?: string;
  /** For `skipped`: the failed check that blocks this one. */
  blockedBy?: string;
  /** A line that a person marks. */
  manual?: true;
  /** An instructor's decision, which replaced the verdict's points. `forClass`: it was about a fault, whoever has it. */
  override?: { points: number; reason: string; forClass?: true };
}

/** What grading one program gives. */
export interface Grade {
  status: "graded" | "needs-review" | "missing";
  score: number;
  maxScore: number;
  gamesPlayed: number;
  checks: CheckResult[];
  language?: string;
  /** Why a person decides the whole score, although each check has its verdict. */
  reviewReason?: string;
  /** Which accepted reading the program follows, by rule. */
  readings?: Record<string, string>;
  /** Remarks that cost nothing, such as checks that were left out. */
  notes?: string[];
  /** What the program's own words were taken to mean, for a person to look over. */
  pairings?: Pairing[];
}

export interface Pairing {
  /** A line of the program's. */
  said: string;
  /** The solution's line. */
  means: string;
}

export interface SubmissionResult extends Grade {
  id: string;
  name: string;
  /** SHA-256 of the submission's files. */
  hash?: string;
}

/** `results.json`, and what `check --json` prints. */
export interface Results<Submission extends SubmissionResult = SubmissionResult> {
  formatVersion: typeof RESULTS_FORMAT_VERSION;
  game: string;
  title: string;
  seed: number;
  sandboxed: boolean;
  versions: { playgrade: string; jdk: string | null };
  assignmentHash: string;
  submissions: Submission[];
}

export function roundPoints(points: number): number {
  return Math.round(points * 100 + 1e-7) / 100;
}
