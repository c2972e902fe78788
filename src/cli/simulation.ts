import { accessSync, constants } from "node:fs";
import path from "node:path";
import type { GameAssignment, SolutionAssignment } from "../assignment/assignment.js";
import { isModulePath } from "../catalog/user-modules.js";
import { InputError } from "../engine/errors.js";
import { explainFileError } from "../files/file-errors.js";
import { makeFolder } from "../files/make-folder.js";
import { builtInGames } from "../games/index.js";
import { withGamesFile } from "../reports/simulation/games-file.js";
import { summaryTable, type Table } from "../reports/simulation/tables.js";
import { alignedLines, type RateTable, rateTables } from "../reports/simulation/text.js";
import { GAME_ROWS_HEADER } from "../simulation/game-rows.js";
import { type Batch, planBatches } from "../simulation/plan.js";
import type { Request } from "../simulation/request.js";
import { type SimulationSettings, simulate } from "../simulation/simulate.js";
import { type Subject, subjectsFor } from "../simulation/subjects.js";
import { parseAimError, parseSweeps } from "../simulation/sweeps.js";
import { DEFAULT_SEED, defaultJobs } from "./options.js";
import { print, printJson, warn } from "./output.js";
import { delayedProgressBar } from "./progress-bar.js";

interface Flags {
  game: string | undefined;
  strategy: string[] | undefined;
  games: number | undefined;
  precision: number | undefined;
  rule: Record<string, string> | undefined;
  sweep: string[] | undefined;
  players: string | undefined;
  "aim-error": string | undefined;
  "per-game": boolean | undefined;
  seed: number | undefined;
  jobs: number | undefined;
  out: string | undefined;
  json: boolean | undefined;
}

/** A simulation that is ready to play. */
interface Simulation {
  usualGames: number;
  /** The first line of games.csv. */
  rowsHeader: string;
  play(settings: SimulationSettings): Promise<Findings>;
}

interface Findings {
  /** Lines to print above `tables`. */
  introduction: string[];
  tables: RateTable[];
  summary: Table;
  save(folder: string): Promise<void>;
}

const USUAL_GAMES = { game: 100_000, solution: 2000 };
const FORMAT_VERSION = 1;
const GAME_FLAGS = ["rule", "sweep", "players", "aim-error"] as const;
const LONGEST_TEXT = 60;

export async function runSimulation(flags: Flags): Promise<void> {
  const { seed = DEFAULT_SEED, jobs = defaultJobs(), out = "reports", precision } = flags;
  const simulation = await simulationOf(flags);
  const games = flags.games ?? (precision === undefined ? simulation.usualGames : Number.POSITIVE_INFINITY);
  requireWritable(out);
  const bar = await delayedProgressBar();
  const play = (onRows?: (rows: string) => void) =>
    simulation.play({ seed, jobs, games, precision, onRows, warn: bar.warn, onProgress: bar.update });
  const findings = await (flags["per-game"] ? withGamesFile(out, simulation.rowsHeader, play) : play()).finally(
    bar.stop,
  );
  // Printed first, so that a long run is not lost to a full disk.
  if (flags.json) printJson(documentOf(seed, findings.summary));
  else printTables(findings);
  await findings.save(out);
  if (!flags.json) print(`Wrote ${path.join(out, "summary.csv")}. The charts are in ${path.join(out, "index.html")}.`);
}

async function simulationOf(flags: Flags): Promise<Simulation> {
  const { game: source } = flags;
  const request = requestOf(flags);
  if (source === undefined) return ofGames(subjectsFor(builtInGames, request), request);
  const builtIn = builtInGames.find(({ name }) => name === source);
  if (builtIn) return ofGames([{ game: builtIn, source }], request);
  const assignment = await (await import("../assignment/assignment.js")).loadPlayable({ source });
  return assignment.specification ? ofSolution(assignment, flags) : ofGames([subjectOf(assignment)], request);
}

async function ofGames(subjects: readonly Subject[], request: Request): Promise<Simulation> {
  const batches: Batch[] = [];
  for (const subject of subjects) batches.push(...(await planBatches(subject, request, warn)));
  return {
    usualGames: USUAL_GAMES.game,
    rowsHeader: GAME_ROWS_HEADER,
    async play(settings) {
      const results = await simulate(batches, settings);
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

async function ofSolution({ reference, title, specification }: SolutionAssignment, flags: Flags): Promise<Simulation> {
  const { source } = reference;
  const [solution] = specification.solutions;
  if (solution === undefined) {
    throw new InputError(`${source} is a package, which holds no solution to play. Name the assignment file instead.`);
  }
  const misfit = GAME_FLAGS.find((flag) => flags[flag] !== undefined);
  if (misfit) throw new InputError(`${source} names a solution, which has no use for --${misfit}. Leave it out.`);
  const [{ playRandomly, RANDOM, requireRandom }, { SOLUTION_ROWS_HEADER, simulateSolution }, shown] =
    await Promise.all([
      import("../scenarios/solution-games.js"),
      import("../simulation/solution/simulate-solution.js"),
      import("../reports/simulation/solution/tables.js"),
    ]);
  for (const strategy of flags.strategy ?? []) requireRandom(strategy);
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

function requestOf(flags: Flags): Request {
  const aimError = flags["aim-error"];
  return {
    strategies: flags.strategy,
    rules: flags.rule,
    sweeps: parseSweeps(flags.sweep ?? []),
    players: flags.players?.split(","),
    aimError: aimError === undefined ? undefined : parseAimError(aimError),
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

function requireWritable(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw explainFileError(error, folder, "write");
  }
}

function printTables({ introduction, tables }: Findings): void {
  for (const line of introduction) print(line);
  for (const table of tables) {
    print(table.title, "bold");
    for (const line of alignedLines(table)) print(line);
    print();
  }
}

function documentOf(seed: number, table: Table): unknown {
  const [headings = [], ...rows] = table.rows;
  const summary = rows.map((row) => Object.fromEntries(headings.map((name, column) => [name, row[column] ?? null])));
  return { formatVersion: FORMAT_VERSION, seed, summary };
}
