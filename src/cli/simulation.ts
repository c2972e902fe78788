import { accessSync, constants } from "node:fs";
import path from "node:path";
import { isModulePath } from "../catalog/user-modules.js";
import { explainFileError } from "../files/file-errors.js";
import { makeFolder } from "../files/make-folder.js";
import { builtInGames } from "../games/index.js";
import { withGamesFile } from "../reports/simulation/games-file.js";
import { type SimulationReport, summaryTable } from "../reports/simulation/tables.js";
import { alignedLines, rateTables } from "../reports/simulation/text.js";
import { type Batch, planBatches } from "../simulation/plan.js";
import type { Request } from "../simulation/request.js";
import { simulate } from "../simulation/simulate.js";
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

const DEFAULT_GAMES = 100_000;
const FORMAT_VERSION = 1;

export async function runSimulation(flags: Flags): Promise<void> {
  const { seed = DEFAULT_SEED, jobs = defaultJobs(), out = "reports", precision } = flags;
  const games = flags.games ?? (precision === undefined ? DEFAULT_GAMES : Number.POSITIVE_INFINITY);
  const request = requestOf(flags);
  const batches: Batch[] = [];
  for (const subject of flags.game === undefined
    ? subjectsFor(builtInGames, request)
    : [await subjectNamed(flags.game)]) {
    batches.push(...(await planBatches(subject, request, warn)));
  }
  requireWritable(out);
  const bar = await delayedProgressBar();
  const play = (onRows?: (rows: string) => void) =>
    simulate(batches, { seed, jobs, games, precision, onRows, warn: bar.warn, onProgress: bar.update });
  const results = await (flags["per-game"] ? withGamesFile(out, play) : play()).finally(bar.stop);
  const report = { seed, results, swept: [...(request.sweeps?.keys() ?? [])] };
  // Printed first, so that a long run is not lost to a full disk.
  if (flags.json) printJson(documentOf(report));
  else printTables(report);
  (await import("../reports/simulation/save.js")).saveSimulationReport(out, report);
  if (!flags.json) print(`Wrote ${path.join(out, "summary.csv")}. The charts are in ${path.join(out, "index.html")}.`);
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

async function subjectNamed(source: string): Promise<Subject> {
  const builtIn = builtInGames.find(({ name }) => name === source);
  if (builtIn) return { game: builtIn, source };
  const { game, rules, pinned, files } = await (await import("../grading/assignment.js")).loadAssignment({ source });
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

function printTables({ results }: SimulationReport): void {
  for (const table of rateTables(results)) {
    print(table.title, "bold");
    for (const line of alignedLines(table)) print(line);
    print();
  }
}

function documentOf(report: SimulationReport): unknown {
  const [headings = [], ...rows] = summaryTable(report).rows;
  const summary = rows.map((row) => Object.fromEntries(headings.map((name, column) => [name, row[column] ?? null])));
  return { formatVersion: FORMAT_VERSION, seed: report.seed, summary };
}
