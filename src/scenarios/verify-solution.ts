import path from "node:path";
import type { RecordedGame } from "../solution/recording.js";
import { groupBy } from "../statistics/tally.js";
import type { AnyScenario } from "./any-scenario.js";
import { rowsOf } from "./compare.js";
import { firstLineOfLuck, fractionsOf, luckInOrder, transcribed, withSolution } from "./solution-games.js";
import type { SolutionScenario } from "./solution-scenario.js";
import { type Played, savedTranscript } from "./verify-engine.js";
import { prepareTrial, type Trial } from "./verify-program.js";

/** Has each scenario played by its engine or its solution. */
export async function playAll(scenarios: readonly AnyScenario[]): Promise<Played[]> {
  const games = await playSolutions(scenarios);
  return scenarios.map((scenario) => ({
    scenario,
    played: scenario.solutions ? transcribed((games.get(scenario) as RecordedGame).turns) : scenario.play(),
  }));
}

export async function prepareTrials(scenarios: readonly AnyScenario[]): Promise<Trial[]> {
  const games = await playSolutions(scenarios);
  return scenarios.map((scenario) =>
    scenario.solutions ? trialOf(scenario, games.get(scenario) as RecordedGame) : prepareTrial(scenario),
  );
}

/** Each solution is built once. */
async function playSolutions(scenarios: readonly AnyScenario[]): Promise<Map<AnyScenario, RecordedGame>> {
  const games = new Map<AnyScenario, RecordedGame>();
  const ofSolutions = scenarios.filter((scenario) => scenario.solutions !== undefined);
  for (const own of groupBy(ofSolutions, ({ source }) => path.resolve(source)).values()) {
    await withSolution(own[0].solutions[0], async (program) => {
      for (const scenario of own) games.set(scenario, await scenario.play(program));
    });
  }
  return games;
}

function trialOf(scenario: SolutionScenario, game: RecordedGame): Trial {
  return {
    scenario,
    model: transcribed(game.turns),
    ended: game.ended,
    saved: rowsOf(savedTranscript(scenario.file)),
    dice: { seed: scenario.seed, index: 0, luck: luckInOrder(fractionsOf(game)) },
    firstLineOfOtherDice: () => firstLineOfLuck(game),
  };
}
