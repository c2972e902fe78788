import * as Plot from "@observablehq/plot";
import { printable } from "../../../files/printable.js";
import type { BatchResult } from "../../../simulation/results.js";
import { groupBy } from "../../../statistics/tally.js";
import { percent, settingWords } from "../wording.js";
import { type Chart, COLOURS, drawFigure, firstOf, labelledRows, type Panel, RATE_AXIS } from "./figure.js";

interface Duel {
  first: string;
  second: string;
  /** The first mover's. */
  rate: number;
}

const MOST_PANELS = 6;

/** Sets of two-seat batches that differ only in their line-ups. */
export function duelTables(results: readonly BatchResult[]): [BatchResult, ...BatchResult[]][] {
  const duels = results.filter(({ seats }) => seats.length === 2);
  const tables = groupBy(duels, ({ game, strategy, settings }) => JSON.stringify([game.name, strategy, settings]));
  return [...tables.values()].filter((table) => table.length > 1);
}

export function duelCharts(results: readonly BatchResult[]): Chart[] {
  const { shown, cut } = firstOf(duelTables(results), MOST_PANELS);
  if (shown.length === 0) return [];
  const tables = shown.map((table) => ({
    title: [table[0].game.title, ...settingWords(table[0])].join(", "),
    duels: table.map(({ seats: [first = "", second = ""], rates }) => ({
      first: printable(first),
      second: printable(second),
      rate: rates[0]?.rate ?? 0,
    })),
  }));
  return [
    drawFigure("duels.svg", {
      title: `Duels${cut}`,
      notes: ["How often the row, who moves first, beats the column. Blue favours the row, and red the column."],
      panels: tables.map(({ title, duels }) => ({ title, plot: matrix(duels) })),
      columns: Math.min(2, tables.length),
    }),
    drawFigure("first-mover.svg", {
      title: `First-mover advantage${cut}`,
      notes: ["The win rate of the first-named player, and the percentage points that moving first adds to it."],
      legend: ["moving first", "moving second"],
      panels: tables.map(({ title, duels }) => ({ title, plot: advantages(duels) })),
    }),
  ];
}

function matrix(duels: readonly Duel[]): Panel["plot"] {
  const names = [...new Set(duels.flatMap(({ first, second }) => [first, second]))];
  const cell = { x: "second", y: "first" };
  return {
    height: 40 + 44 * names.length,
    marginLeft: 90,
    marginTop: 28,
    marginBottom: 12,
    x: { type: "band", domain: names, axis: "top", tickSize: 0, label: null, padding: 0.02 },
    y: { type: "band", domain: names, tickSize: 0, label: null, padding: 0.06 },
    color: { type: "linear", domain: [0, 0.5, 1], range: ["#e58368", "#f4f4f4", "#6aaed6"] },
    marks: [
      Plot.cell(duels, { ...cell, fill: "rate" }),
      Plot.text(duels, { ...cell, text: ({ rate }) => percent(rate, 1), fontSize: 14 }),
    ],
  };
}

function advantages(duels: readonly Duel[]): Panel["plot"] {
  const pairs = duels.flatMap(({ first, second, rate }, place) => {
    const reversed = duels.findIndex((other) => other.first === second && other.second === first);
    if (reversed < place) return [];
    return [{ label: `${first} against ${second}`, leading: rate, following: 1 - (duels[reversed] as Duel).rate }];
  });
  const rows = pairs.map((pair, row) => ({ ...pair, row, gain: 100 * (pair.leading - pair.following) }));
  const { frame, scale } = labelledRows(
    rows.map(({ label }) => label),
    22,
  );
  const signed = ({ gain }: { gain: number }): string => `${gain < 0 ? "−" : "+"}${Math.abs(gain).toFixed(1)}`;
  return {
    ...frame,
    marginRight: 70,
    x: { ...RATE_AXIS, grid: true, ticks: 10 },
    y: scale,
    marks: [
      Plot.ruleY(rows, { x1: "following", x2: "leading", y: "row", stroke: "#8c959f", strokeWidth: 2 }),
      Plot.dot(rows, { x: "following", y: "row", r: 4.5, fill: COLOURS[1] }),
      Plot.dot(rows, { x: "leading", y: "row", r: 4.5, fill: COLOURS[0] }),
      Plot.text(rows, { y: "row", text: signed, frameAnchor: "right", textAnchor: "end", dx: 60, fontWeight: 600 }),
    ],
  };
}
