import type { GameAssignment } from "../assignment/assignment.js";
import type { Grader } from "../referee/grader.js";
import type { Proceedings } from "../referee/proceedings.js";
import type { OpenedProgram } from "../runners/contract.js";
import { isPrintedBy } from "../scenarios/line-shapes.js";
import { luckInOrder, transcribed } from "../scenarios/solution-games.js";
import { firstLineMissed, OTHER_SEEDS, withOtherDice } from "../scenarios/verify-program.js";
import { typedIn } from "../solution/recording.js";
import type { Attempt, Examiner } from "./judge-scenarios.js";

/** Enough to meet a game's rarer messages. */
const GAMES_SEARCHED = 2000;

/**
 * Hands a program the engine's fractions in order. A correct one may draw in another order, so a line that other dice
 * explain is charged only to a program that took the dice as the engine does, and in which play has found a fault.
 */
export function gameExaminer(
  assignment: GameAssignment,
  grader: Grader,
  referee: Proceedings,
  language: OpenedProgram["language"],
): Examiner {
  const { freeLineBreaks } = assignment.game;
  const others = ({ game, run }: Attempt, count: number) => withOtherDice(assignment, typedIn(game), run.seed, count);
  const tookTheDice = (attempt: Attempt): boolean =>
    (attempt.departure?.difference?.line ?? Number.POSITIVE_INFINITY) >
    firstLineMissed(attempt.expectation, others(attempt, OTHER_SEEDS));
  const isFaulty = grader.checks.some(({ id, javaOnly }) => !javaOnly && referee.hasFailed(id));
  let isInStep: boolean | undefined;
  return {
    reading: 0,
    freeLineBreaks,
    async play(game, { seed, fractions }) {
      const supplied = language === "c" || language === "c++" ? { luck: luckInOrder(fractions) } : { fractions };
      const session = await referee.start({ seed, index: 0, ...supplied });
      for (const line of typedIn(game)) await session.type(line);
      return session;
    },
    mayBeLuck(attempt, all) {
      const { run, departure, expectation, session } = attempt;
      if (departure?.difference === undefined || run.fractions.length === 0) return false;
      isInStep ??= all.some(tookTheDice);
      if (isFaulty && isInStep) return false;
      const games = others(attempt, GAMES_SEARCHED);
      const own = transcribed(session.exchanges);
      if (departure.difference.line < firstLineMissed(expectation, games.slice(0, GAMES_SEARCHED / 10))) return false;
      return freeLineBreaks === true || isPrintedBy([expectation.model, ...games], own, expectation);
    },
  };
}
