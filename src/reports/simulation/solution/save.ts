import type { Frequency } from "../../../simulation/solution/census.js";
import { type Chart, drawFigure, LONGEST_LABEL, PALE } from "../charts/figure.js";
import { lengthsFigure, lengthsPanel } from "../charts/lengths.js";
import { barsPanel } from "../charts/win-rates.js";
import type { ReportFolder } from "../report-folder.js";
import { savePage, saveTables } from "../save.js";
import {
  frequencyFile,
  frequencyTables,
  introductionOf,
  lengthsFile,
  type SolutionReport,
  shortened,
} from "./tables.js";

export function saveSolutionReport(folder: ReportFolder, report: SolutionReport): void {
  const { title, census } = report;
  const tables = [frequencyFile(report), lengthsFile(report)];
  saveTables(folder, tables);
  const charts = [
    sharesChart("Endings", "that end this way", title, census.endings),
    sharesChart("Messages", "that have the message", title, census.messages),
    lengthsFigure([lengthsPanel(title, [{ label: "all games", totals: census }], 140)]),
  ];
  const introduction = introductionOf(report).join("\n");
  savePage(folder, { heading: `Simulation: ${title}`, introduction, charts, tables, numbers: frequencyTables(report) });
}

function sharesChart(heading: string, which: string, title: string, frequencies: readonly Frequency[]): Chart {
  const bars = frequencies.map((one) => ({ ...one, label: shortened(one.text, LONGEST_LABEL), shade: PALE }));
  return drawFigure(`${heading.toLowerCase()}.svg`, {
    title: heading,
    notes: [`A bar is the share of games ${which}, and the black line at its end the 95% interval.`],
    panels: bars.length > 0 ? [barsPanel(title, bars)] : [],
  });
}
