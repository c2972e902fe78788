import type { Tally } from "../../engine/game.js";
import type { CsvCell } from "../../files/csv.js";
import { rulesLabel } from "../../simulation/labels.js";
import type { BatchResult } from "../../simulation/results.js";
import { shortestFirst } from "../../simulation/totals.js";

export interface SimulationReport {
  seed: number;
  results: readonly BatchResult[];
  /** The settings that the user swept. Each gets a column of its own. */
  swept: readonly string[];
}

export interface Table {
  file: string;
  about: string;
  /** The first row holds the headings. */
  rows: CsvCell[][];
}

export const LENGTHS_FILE = { file: "lengths.csv", about: "how many games took each number of turns" };

export function tablesOf(report: SimulationReport): Table[] {
  const tallies = new Set(report.results.flatMap(({ game }) => game.simulation?.tally ?? []));
  return [summaryTable(report), lengthsTable(report), ...[...tallies].map((tally) => tallyTable(report, tally))];
}

export function summaryTable(report: SimulationReport): Table {
  const headings = ["player", "games", "wins", "win_rate", "ci_low", "ci_high", "exact", "mean_turns", "seed"];
  const rows = tidy(report, headings, ({ rates, totals, meanTurns }) =>
    rates.map(({ player, wins, rate, low, high, exact }) => [
      player,
      totals.games,
      wins,
      ...[rate, low, high, exact].map((value) => (value === undefined ? undefined : rounded(value, 10))),
      rounded(meanTurns, 6),
      report.seed,
    ]),
  );
  return { file: "summary.csv", about: "win rates with their intervals and exact odds", rows };
}

function lengthsTable(report: SimulationReport): Table {
  const rows = tidy(report, ["turns", "games"], ({ totals }) => shortestFirst(totals));
  return { ...LENGTHS_FILE, rows };
}

function tallyTable(report: SimulationReport, tally: Tally): Table {
  const { columns, groups } = tally;
  const rows = tidy(report, [...(groups ? [groups.column] : []), ...columns], ({ game, totals }) => {
    if (game.simulation?.tally !== tally) return [];
    return (groups?.names ?? [undefined]).flatMap((name, group) => {
      const amount = totals.amounts.get(group) ?? 0;
      const per = totals.pers.get(group) ?? 0;
      if (groups && amount === 0 && per === 0) return [];
      return [[...(groups ? [name] : []), amount, per, per === 0 ? undefined : rounded(amount / per, 6)]];
    });
  });
  const about = `${columns[2].replaceAll("_", " ")}${groups ? `, by ${groups.column}` : ""}`;
  return { file: `${columns[0]}.csv`, about, rows };
}

/** Every table starts with the same three columns and ends with the swept ones, so that any two can be joined. */
function tidy(
  report: SimulationReport,
  headings: readonly string[],
  rowsOf: (result: BatchResult) => CsvCell[][],
): CsvCell[][] {
  const fixed = ["game", "strategy", "rules", ...headings];
  const body = report.results.flatMap((result) => {
    const start = [result.game.name, result.strategy, rulesLabel(result)];
    const end = report.swept
      .map((name) => result.settings[name])
      .map((value) => (typeof value === "boolean" ? String(value) : value));
    return rowsOf(result).map((row) => [...start, ...row, ...end]);
  });
  return [[...fixed, ...report.swept.map((name) => (fixed.includes(name) ? `rule_${name}` : name))], ...body];
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
