import type { Exploration } from "./exploration.js";
import type { Solution } from "./solution.js";

/** A rubric line as the instructor wrote it. */
export interface WrittenLine {
  title?: string | undefined;
  points?: number | undefined;
  /** Pieces of the solution's lines that it takes over. */
  lines?: readonly string[] | undefined;
}

/** What homework that is graded from a solution is held to. */
export interface Specification {
  /** The solution, and then any others that are accepted. Empty in a student's or Gradescope's package. */
  solutions: readonly Solution[];
  /** One for each solution. Throws UnfitSolution. */
  explorations(): Promise<readonly Exploration[]>;
  /** Pieces of the solution's lines that the handout does not require. */
  optional: readonly string[];
  /** How far a number may be from the solution's. */
  tolerance: number;
  rubric: Readonly<Record<string, WrittenLine>>;
}
