import { availableParallelism } from "node:os";
import { DEFAULT_SEED } from "../engine/defaults.js";
import { InputError } from "../engine/errors.js";
import { withGamesFile } from "../reports/simulation/games-file.js";
import { ReportFolder } from "../reports/simulation/report-folder.js";
import { call } from "./call.js";
import { type Findings, simulationOf } from "./simulation.js";
import type { SimulateOptions, SimulationSummary } from "./types.js";

const PLAY_OPTIONS = ["strategy", "strategies", "rule", "rules", "sweep", "players", "aimError"] as const;
const OPTIONS = [...PLAY_OPTIONS, "games", "precision", "perGame", "seed", "jobs", "out"] as const;

/** `onPlayed` comes before the report is saved, so that a long run need not be lost to a full disk. */
export function runSimulate(
  source: string | undefined,
  options: SimulateOptions,
  onPlayed?: (summary: SimulationSummary, findings: Findings) => void,
): Promise<SimulationSummary> {
  return call({ path: source, options }, OPTIONS, async ({ signal, warn, progress }) => {
    const { seed = DEFAULT_SEED, jobs = availableParallelism(), out, precision, perGame } = options;
    if (perGame && out === undefined) throw new InputError('"perGame" writes games.csv. Name a folder with "out".');
    const simulation = await simulationOf(source, options, warn);
    const games = options.games ?? (precision === undefined ? simulation.usualGames : Number.POSITIVE_INFINITY);
    const folder = out === undefined ? undefined : new ReportFolder(out, warn);
    const onProgress = (done: number): void => progress({ done, total: 1 });
    const play = (onRows?: (rows: string) => void) =>
      simulation.play({
        seed,
        jobs,
        games,
        precision,
        onRows,
        warn,
        onProgress,
        signal,
        willSave: folder !== undefined,
      });
    const findings = await (perGame && folder ? withGamesFile(folder, simulation.rowsHeader, play) : play());
    const [headings = [], ...cells] = findings.summary.rows;
    const rows = cells.map((row) => Object.fromEntries(headings.map((name, column) => [name, row[column] ?? null])));
    onPlayed?.({ seed, rows }, findings);
    signal?.throwIfAborted();
    if (folder) await findings.save(folder);
    return { seed, rows };
  });
}
