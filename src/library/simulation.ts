import path from "node:path";
import type { GameAssignment, SolutionAssignment } from "../assignment/assignment.js";
import { builtInGames } from "../catalog/games.js";
import { isModulePath } from "../catalog/user-modules.js";
import { InputError } from "../engine/errors.js";
import type { ReportFolder } from "../reports/simulation/report-folder.js";
import { summaryTable, type Table } from "../reports/simulation/tables.js";
import { type RateTable, rateTables } from "../reports/simulation/text.js";
import { GAME_ROWS_HEADER } from "../simulation/game-rows.js";
import { type Batch, planBatches } from "../simulation/plan.js";
import type { Request } from "../simulation/request.js";
import { type SimulationSettings, simulate } from "../simulation/simulate.js";
import { type Subject, subjectsFor } from "../simulation/subjects.js";
import { parseAimError, parseSweeps } from "../simulation/sweeps.js";
import { listOf, rulesOf } from "./options.js";
import type { SimulateOptions } from "./types.js";

/** A simulation that is ready to play. */
interface Simulation {
  usualGames: number;
  /** The first line of games.csv. */
  rowsHeader: string;
  play(settings: SimulationSettings & { willSave: boolean }): Promise<Findings>;
}

export interface Findings {
  /** Lines to print above `tables`. */
  introduction: string[];
  tables: RateTable[];
  summary: Table;
  save(folder: ReportFolder): Promise<void>;
}

type Warn = SimulationSettings["warn"];

const USUAL_GAMES = { game: 100_000, solution: 2000 };
const LONGEST_TEXT = 60;

export async function simulationOf(
  source: string | undefined,
  options: SimulateOptions,
  warn: Warn,
): Promise<Simulation> {
  const request = requestOf(options);
  if (source === undefined) return ofGames(subjectsFor(builtInGames, request), request, warn);
  const builtIn = builtInGames.find(({ name }) => name === source);
  if (builtIn) return ofGames([{ game: builtIn, source }], request, warn);
  const assignment = await (await import("../assignment/assignment.js")).loadPlayable({ source });
  return assignment.specification ? ofSolution(assignment, request) : ofGames([subjectOf(assignment)], request, warn);
}

async function ofGames(subjects: readonly Subject[], request: Request, warn: Warn): Promise<Simulation> {
  const batches: Batch[] = [];
  for (const subject of subjects) batches.push(...(await planBatches(subject, request, warn)));
  return {
    usualGames: USUAL_GAMES.game,
    rowsHeader: GAME_ROWS_HEADER,
    async play(settings) {
      const playing = simulate(batches, settings);
      // The charts' code is large, and this thread has little to do while the others play.
      if (settings.willSave) import("../reports/simulation/save.js").catch(() => {});
      const results = await playing;
      const report = { seed: settings.seed, results, swept: [...(request.sweeps?.keys() ?? [])] };
      return {
        introduction: [],
        tables: rateTables(results),
        summary: summaryTable(report),
        save: async (folder) => (await import("../reports/simulation/save.js")).saveSimulationReport(folder, report),
      };
    },
  };
}

async function ofSolution(
  { reference, title, specification }: SolutionAssignment,
  request: Request,
): Promise<Simulation> {
  const { source } = reference;
  const [solution] = specification.solutions;
  if (solution === undefined) {
    throw new InputError(`${source} is a package, which holds no solution to play. Name the assignment file instead.`);
  }
  const { rules, sweeps, players, aimError } = request;
  const ofGamesAlone = { rule: rules, sweep: sweeps?.size || undefined, players, "aim-error": aimError };
  const misfit = Object.entries(ofGamesAlone).find(([, value]) => value !== undefined)?.[0];
  if (misfit) throw new InputError(`${source} names a solution, which has no use for --${misfit}. Leave it out.`);
  const [{ playRandomly, RANDOM, requireRandom }, { SOLUTION_ROWS_HEADER, simulateSolution }, shown] =
    await Promise.all([
      import("../scenarios/solution-games.js"),
      import("../simulation/solution/simulate-solution.js"),
      import("../reports/simulation/solution/tables.js"),
    ]);
  for (const strategy of request.strategies ?? []) requireRandom(strategy);
  return {
    usualGames: USUAL_GAMES.solution,
    rowsHeader: SOLUTION_ROWS_HEADER,
    async play(settings) {
      const explored = (await specification.explorations())[0]?.games ?? [];
      const subject = { source, solution, explored, strategy: RANDOM, play: playRandomly };
      const census = await simulateSolution(subject, settings);
      const report = { title, seed: settings.seed, maxTurns: solution.maxTurns, census };
      return {
        introduction: [title, ...shown.introductionOf(report), ""],
        tables: shown.frequencyTables(report, LONGEST_TEXT),
        summary: shown.frequencyFile(report),
        save: async (folder) =>
          (await import("../reports/simulation/solution/save.js")).saveSolutionReport(folder, report),
      };
    },
  };
}

function requestOf(options: SimulateOptions): Request {
  const { players, aimError } = options;
  const strategies = [...listOf(options.strategy), ...listOf(options.strategies)];
  return {
    strategies: strategies.length > 0 ? strategies : undefined,
    rules: rulesOf(options),
    sweeps: parseSweeps(listOf(options.sweep)),
    players: typeof players === "string" ? players.split(",") : players,
    aimError: aimError === undefined ? undefined : parseAimError(String(aimError)),
  };
}

function subjectOf({ game, rules, pinned, files }: GameAssignment): Subject {
  const module = builtInGames.includes(game) ? undefined : files.find(isModulePath);
  return {
    game,
    source: module === undefined ? game.name : path.relative(".", module),
    rules: Object.fromEntries(Object.entries(rules).filter(([name]) => pinned.has(name))),
  };
}
