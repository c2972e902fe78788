import type { Game } from "../engine/game.js";
import type { RuleValues } from "../engine/settings.js";
import type { SavedGameFormat } from "./converse/saved-games.js";
import type { JavaSource } from "./java/source.js";
import type { Referee } from "./referee.js";
import type { Session } from "./session.js";

/** One line of a rubric. */
export interface Check {
  id: string;
  /** What passes it, in the words that students see. */
  title: string;
  points: number;
  /** Left out of the total for a program in another language. */
  javaOnly?: boolean;
  /** Takes an equal share of the false-failure budget. */
  statistical?: boolean;
  /** The checks whose faults can keep this one from being tested, besides `compiles` and `runs`. */
  dependsOn?: readonly string[];
}

/** What a game supplies in order to be graded. `compiles`, `runs` and `wording` are added for it. */
export interface Grader<Rules extends RuleValues = RuleValues> {
  checks: readonly Check[];
  /** Word stems that nearly any solution prints. A program that shows fewer than two may solve something else. */
  vocabulary: readonly string[];
  /** The methods, classes and files that an assignment can rename. */
  requiredNames?: readonly string[];
  /** Placeholders that state a rule, and so count as wording. Other numbers are left to the logic checks. */
  fixedPlaceholders?: readonly string[];
  /** Plays the program, and reports on each check to the referee. */
  play(referee: Referee<Rules>): Promise<void>;
  /**
   * Checks of the Java source, which run even when it does not compile.
   * @internal The parser's types are no part of the public API.
   */
  readSource?(referee: Referee<Rules>, source: JavaSource): void;
  /** For `check --transcript`. */
  saved?: SavedGameFormat & { judge(referee: Referee<Rules>, sessions: readonly Session[]): void };
}

export interface Gradable<Rules extends RuleValues = RuleValues> {
  /** Lazy, so that playing and simulating never load the checks. */
  loadGrader(): Promise<Grader<Rules>> | Grader<Rules>;
}

export function isGradable(game: Game): game is Game & Gradable {
  return "loadGrader" in game && typeof game.loadGrader === "function";
}
