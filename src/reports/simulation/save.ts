import { csvText } from "../../files/csv.js";
import { duelCharts } from "./charts/duels.js";
import { lengthsChart } from "./charts/lengths.js";
import { sweepCharts } from "./charts/sweeps.js";
import { winRatesChart } from "./charts/win-rates.js";
import { type Contents, simulationPage } from "./page.js";
import type { ReportFolder } from "./report-folder.js";
import { type SimulationReport, tablesOf } from "./tables.js";
import { rateTables } from "./text.js";
import { count, gamesWords } from "./wording.js";

export function saveSimulationReport(folder: ReportFolder, report: SimulationReport): void {
  const { results, seed } = report;
  const tables = tablesOf(report);
  saveTables(folder, tables);
  const usual = [winRatesChart(results), ...duelCharts(results), lengthsChart(results)];
  // A sweep that the user asked for is what they came to see.
  const charts = report.swept.length > 0 ? [...sweepCharts(results), ...usual] : [...usual, ...sweepCharts(results)];
  const games = results.reduce((sum, { totals }) => sum + totals.games, 0);
  const batches = results.length === 1 ? "one batch" : `${count(results.length)} batches`;
  const introduction = `${gamesWords(games)} in ${batches}, with seed ${seed}. A batch is one strategy under one set of rules, and all batches get the same random numbers.
Exact odds are worked out from the rules, with no sampling.`;
  savePage(folder, { heading: "Simulation", introduction, charts, tables, numbers: rateTables(results) });
}

export function saveTables(folder: ReportFolder, tables: Contents["tables"]): void {
  for (const { file, rows } of tables) folder.save(file, csvText(rows));
}

/** Writes the charts and index.html. */
export function savePage(folder: ReportFolder, contents: Contents): void {
  for (const { file, svg } of contents.charts) folder.save(file, svg);
  folder.save("index.html", simulationPage(contents));
}
