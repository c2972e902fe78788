import type { Check } from "../referee/check.js";
import type { Proceedings } from "../referee/proceedings.js";
import type { Session } from "../referee/session.js";
import { isPrintedBy } from "../scenarios/line-shapes.js";
import { firstLineOfLuck, transcribed } from "../scenarios/solution-games.js";
import { firstLineMissed } from "../scenarios/verify-program.js";
import { timedDraws } from "../solution/dice/decks.js";
import type { Exploration } from "../solution/exploration.js";
import type { RecordedGame } from "../solution/recording.js";
import type { Attempt, Examiner } from "./judge-scenarios.js";

interface Compared {
  /** Which of the accepted solutions. */
  reading: number;
  exploration: Exploration;
  rubric: readonly Check[];
  playLike(game: RecordedGame): Promise<Session>;
}

/**
 * Plays through the coupling that the comparison has learned. Where that did not hand over the luck, a line that luck
 * may decide is charged only if the program's wording is at fault and the solution never prints such a line.
 */
export function solutionExaminer({ reading, exploration, rubric, playLike }: Compared, referee: Proceedings): Examiner {
  const isDecided = referee.repeatable && rubric.every(({ id }) => referee.verdictOn(id).doubt === undefined);
  const others = exploration.games.map(({ turns }) => transcribed(turns));
  return {
    reading,
    play: (game) => playLike(game),
    mayBeLuck(attempt) {
      const { game, departure, expectation, session } = attempt;
      if (firstLineOfLuck(game) === Number.POSITIVE_INFINITY || (isDecided && drewAlike(attempt))) return false;
      if (departure?.difference === undefined) return true;
      const { line, input } = departure.difference;
      // The explored games share no typed line with this one, but they show how much of an opening never varies.
      const isSettled = input.length === 0 && line < firstLineMissed(expectation, others);
      if (isSettled || line < firstLineOfLuck(game)) return false;
      return !referee.hasFailed("wording") || isPrintedBy(others, transcribed(session.exchanges), expectation);
    },
  };
}

/** Whether the program rolled a like die for each that the solution had rolled by the first difference. */
function drewAlike({ game, session, departure }: Attempt): boolean {
  const last = departure?.difference?.input.length ?? game.turns.length;
  const own = timedDraws(session.exchanges).map(({ faces }) => faces);
  return timedDraws(game.turns.slice(0, last + 1)).every(({ faces }) => {
    const at = own.includes(faces) ? own.indexOf(faces) : own.indexOf(0);
    return at !== -1 && own.splice(at, 1).length > 0;
  });
}
