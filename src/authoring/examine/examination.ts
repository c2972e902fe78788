import type { SourceLine } from "../source/marks.js";
import type { PlantedBug } from "../source/plant-bugs.js";

export const EXAMINATION_FORMAT_VERSION = 1;

/** What `check --json` prints when it is given no submission. */
export interface Examination {
  formatVersion: typeof EXAMINATION_FORMAT_VERSION;
  game: string;
  title: string;
  /** Whether it can be graded with. If not, `problem` says why. */
  fit: boolean;
  problem?: { kind: "broken" | "no-inputs" | "unrepeatable"; message: string };
  rubric: { id: string; title: string; points: number }[];
  warnings: Warning[];
  /** For a solution that is fit. */
  solution?: SolutionFindings;
}

export interface SolutionFindings {
  games: number;
  score: number;
  /** Null where they could not be found. */
  unreached: SourceLine[] | null;
  bugs: TriedBug[];
}

export interface Warning {
  kind: "unused-input" | "unused-optional" | "no-ending" | "not-full-marks";
  message: string;
}

export type TriedBug = Omit<PlantedBug, "text"> & BugResult;

export interface BugResult {
  /**
   * `wording`: it failed that check alone. `passed`: it changed a game, and lost nothing. `unchanged`: it changed none.
   * `unfinished`: its grading was stopped for time.
   */
  outcome: "caught" | "review" | "wording" | "passed" | "unchanged" | "unfinished";
  /** For a bug that was not caught: the shortest game that it changed. */
  change?: Change | undefined;
}

/** How a copy's game first differs from the solution's. */
export interface Change {
  typed: string[];
  /** The first lines that differ. Null where a program printed nothing more. */
  expected: string | null;
  actual: string | null;
}
