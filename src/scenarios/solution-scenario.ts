import { InputError } from "../engine/errors.js";
import type { Luck, Program } from "../referee/program.js";
import type { RecordedGame } from "../solution/recording.js";
import type { Solution } from "../solution/solution.js";
import type { Changes } from "./scenario.js";
import { playMoves, playRandomly, requireRandom } from "./solution-games.js";
import type { ScenarioHeading, WrittenScenario } from "./written-scenario.js";

export interface SolutionScenario extends ScenarioHeading {
  /** The one that plays it, and then any others that the assignment accepts. */
  solutions: readonly [Solution, ...Solution[]];
  /** Plays it on the first solution, once that is built. */
  play(program: Program, luck?: Luck): Promise<RecordedGame>;
}

const GAME_KEYS = ["draws", "rules", "messages"] as const;

export function solutionScenario(
  { file, data, at, fail, moves: readMoves }: WrittenScenario,
  source: string,
  solutions: SolutionScenario["solutions"],
  { seed = data.seed, index = 0, rules }: Changes,
): SolutionScenario {
  if (rules) throw new InputError(`${file} is played by a solution, which has no rules to change. Leave out --rule.`);
  for (const key of GAME_KEYS.filter((name) => Object.keys(data[name]).length > 0)) {
    fail([key], `"${key}" is for a game, and ${source} has a solution. Take it out, and choose the dice with "seed".`);
  }
  const moves = readMoves();
  const { strategy, description, engineOnly } = data;
  if (strategy !== undefined) at(["strategy"], () => requireRandom(strategy));
  const play = (program: Program, luck: Luck = []): Promise<RecordedGame> =>
    strategy === undefined
      ? at(["input"], () => playMoves(program, solutions[0], { seed, index, luck }, moves))
      : at(["strategy"], () => playRandomly(program, solutions[0], { seed, index, luck }));
  return { file, source, description, seed, engineOnly, solutions, play };
}
