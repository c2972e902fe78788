import * as Plot from "@observablehq/plot";
import type { BatchResult } from "../../../simulation/results.js";
import type { Interval } from "../../../statistics/wilson.js";
import { byGame, interval, labelsFor, percent } from "../wording.js";
import { duelTables } from "./duels.js";
import { type Chart, COLOURS, drawFigure, firstOf, labelledRows, PALE, type Panel, RATE_AXIS } from "./figure.js";

interface Bar extends Interval {
  label: string;
  rate: number;
  shade: string;
  exact?: number | undefined;
}

const MOST_ROWS = 40;

export function winRatesChart(results: readonly BatchResult[]): Chart {
  const inMatrix = new Set(duelTables(results).flat());
  const others = results.filter((result) => !inMatrix.has(result));
  const hasExact = others.some(({ rates }) => rates[0]?.exact !== undefined);
  return drawFigure("win-rates.svg", {
    title: "Win rates",
    notes: [
      `A bar is the sampled rate, and the black line at its end the 95% interval.${hasExact ? " A ring marks the exact odds." : ""}`,
    ],
    panels: byGame(others.length > 0 ? others : results).map(panelOf),
  });
}

function panelOf(results: readonly BatchResult[]): Panel {
  const { title, labelOf } = labelsFor(results);
  const all = results.flatMap((result, batch) =>
    result.rates.map((rate) => ({
      ...rate,
      label: [labelOf(result), rate.player].filter(Boolean).join(", "),
      // The seats of one batch share a shade.
      shade: result.rates.length > 1 && batch % 2 === 1 ? "#d5dbe1" : PALE,
    })),
  );
  return barsPanel(title, all);
}

/** A bar for each rate, with its interval. */
export function barsPanel(title: string, bars: readonly Bar[]): Panel {
  const { shown, cut } = firstOf(bars, MOST_ROWS);
  const rows = shown.map((rate, row) => ({ ...rate, row }));
  const { frame, scale } = labelledRows(
    rows.map(({ label }) => label),
    19,
  );
  const beside = { y: "row", frameAnchor: "right", textAnchor: "end" } as const;
  return {
    title: title + cut,
    plot: {
      ...frame,
      marginRight: 170,
      x: { ...RATE_AXIS, grid: true, ticks: 5 },
      y: { ...scale, padding: 0.2 },
      color: { type: "identity" },
      marks: [
        Plot.barX(rows, { x: "rate", y: "row", fill: "shade" }),
        Plot.dot(rows, { x: "exact", y: "row", r: 5, stroke: COLOURS[4], filter: ({ exact }) => exact !== undefined }),
        Plot.ruleY(rows, { x1: "low", x2: "high", y: "row", strokeWidth: 2, strokeLinecap: "round" }),
        Plot.text(rows, { ...beside, text: ({ rate }) => percent(rate), dx: 70, fontWeight: 600 }),
        Plot.text(rows, { ...beside, text: interval, dx: 165, fill: "#57606a" }),
      ],
    },
  };
}
