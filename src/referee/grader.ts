import type { Game } from "../engine/game.js";
import type { RuleValues } from "../engine/settings.js";
import type { Demands } from "./check.js";
import type { SavedGameFormat } from "./converse/saved-games.js";
import type { JavaSource } from "./java/source.js";
import type { Referee } from "./referee.js";
import type { Session } from "./session.js";

/** What a game supplies in order to be graded. */
export interface Grader<Rules extends RuleValues = RuleValues> extends Demands {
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
