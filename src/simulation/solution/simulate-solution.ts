import { InputError } from "../../engine/errors.js";
import { csvText } from "../../files/csv.js";
import type { Program, ProgramDice } from "../../referee/program.js";
import type { RecordedGame } from "../../solution/recording.js";
import type { Solution } from "../../solution/solution.js";
import { failureIn, replayCommand } from "../labels.js";
import type { BatchSpec } from "../plan.js";
import { gamesForPrecision, progressToward, shortfallOf } from "../precision.js";
import type { SimulationSettings } from "../simulate.js";
import { Census } from "./census.js";
import { Copies } from "./copies.js";
import { Phrasebook } from "./phrasebook.js";

export interface SolutionSubject {
  /** The assignment file. */
  source: string;
  solution: Solution;
  /** The games from which its messages are learned, so that they are the grader's, and the same for every seed. */
  explored: readonly RecordedGame[];
  /** The strategy's name for `playgrade run`, and how it plays. */
  strategy: string;
  play(program: Program, solution: Solution, dice: ProgramDice): Promise<RecordedGame>;
}

export const SOLUTION_ROWS_HEADER = csvText([["seed", "index", "ending", "turns", "replay"]]);

/** Fewer games than this do not pay for starting another copy of the solution. */
const GAMES_A_COPY = 200;
const HELD_A_JOB = 50;

export async function simulateSolution(subject: SolutionSubject, settings: SimulationSettings): Promise<Census> {
  const { source, solution, strategy } = subject;
  const { seed, jobs, games, precision, onRows } = settings;
  const batch: BatchSpec = { source, strategy, rules: {}, options: {}, settings: {} };
  const playOne = (program: Program, index: number): Promise<RecordedGame> =>
    subject.play(program, solution, { seed, index }).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(failureIn(batch, seed, index, error.message)) : error;
    });
  const phrasebook = new Phrasebook(subject.explored);
  const census = new Census(phrasebook.names);
  const copies = new Copies(solution);
  const goal = (): number =>
    Math.min(games, precision === undefined ? games : gamesForPrecision(census.counts, census.games, precision));
  try {
    for (let to = goal(); census.games < to; to = census.games < to ? to : goal()) {
      await copies.grow(Math.min(jobs, Math.ceil(to / GAMES_A_COPY)));
      const from = census.games;
      const told = phrasebook.tell(await copies.play(from, Math.min(to, from + HELD_A_JOB * jobs), playOne));
      for (const game of told) census.add(game);
      onRows?.(
        csvText(
          told.map(({ ending, turns }, n) => [seed, from + n, ending, turns, replayCommand(batch, seed, from + n)]),
        ),
      );
      settings.onProgress?.(
        precision === undefined ? census.games / games : progressToward(precision, census.counts, census.games),
      );
    }
  } finally {
    await copies.close();
  }
  const shortfall = precision && shortfallOf(precision, census.counts, census.games);
  if (shortfall) settings.warn(`${source}: ${shortfall}`);
  return census;
}
