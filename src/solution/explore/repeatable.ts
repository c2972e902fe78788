import { describeInput, UnfitSolution } from "../play-solution.js";
import { type RecordedGame, textOf, typedIn } from "../recording.js";
import { isOptional, type Solution } from "../solution.js";
import type { Recorder } from "./recorder.js";

const GAMES_REPEATED = 20;

/** The same input and the same luck must give the same game, at another time of day too. */
export async function requireRepeatable(
  recorder: Recorder,
  games: readonly RecordedGame[],
  solution: Solution,
): Promise<void> {
  const linesOf = (game: RecordedGame): string[] =>
    textOf(game)
      .split("\n")
      .filter((line) => !isOptional(solution, line));
  for (const game of games.slice(0, GAMES_REPEATED).sort((a, b) => a.turns.length - b.turns.length)) {
    const first = linesOf(game);
    const second = linesOf(await recorder.replay(game));
    const at = [...first, undefined].findIndex((line, n) => line !== second[n]);
    if (at === -1) continue;
    throw new UnfitSolution(
      "unrepeatable",
      `The solution ${solution.path} does not repeat: played twice ${describeInput(typedIn(game))} and with the same luck, it printed different lines. ` +
        "Take its chance from the language's own random functions alone: not from numpy, and in C++ from rand() or a distribution, not from a bare call of an engine. " +
        'List any line that shows the time under "optional".',
      [
        `  first:  ${first[at]?.slice(0, 200) ?? "(nothing more)"}`,
        `  second: ${second[at]?.slice(0, 200) ?? "(nothing more)"}`,
      ],
    );
  }
}
