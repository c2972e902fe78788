import path from "node:path";
import { saveFile } from "../../files/atomic.js";
import { csvText } from "../../files/csv.js";
import { duelCharts } from "./charts/duels.js";
import { lengthsChart } from "./charts/lengths.js";
import { sweepCharts } from "./charts/sweeps.js";
import { winRatesChart } from "./charts/win-rates.js";
import { simulationPage } from "./page.js";
import { type SimulationReport, tablesOf } from "./tables.js";

/** Writes the tables, then the charts and index.html. */
export function saveSimulationReport(folder: string, report: SimulationReport): void {
  const { results } = report;
  const tables = tablesOf(report);
  for (const { file, rows } of tables) saveFile(path.join(folder, file), csvText(rows));
  const usual = [winRatesChart(results), ...duelCharts(results), lengthsChart(results)];
  // A sweep that the user asked for is what they came to see.
  const charts = report.swept.length > 0 ? [...sweepCharts(results), ...usual] : [...usual, ...sweepCharts(results)];
  for (const { file, svg } of charts) saveFile(path.join(folder, file), svg);
  saveFile(path.join(folder, "index.html"), simulationPage(report, charts, tables));
}
