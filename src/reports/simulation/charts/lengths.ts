import * as Plot from "@observablehq/plot";
import { type BatchResult, meanTurnsOf } from "../../../simulation/results.js";
import { type Lengths, turnsWithin } from "../../../simulation/totals.js";
import { byGame, labelsFor } from "../wording.js";
import { type Chart, COLOURS, drawFigure, firstOf, labelledRows, type Panel } from "./figure.js";

const MOST_ROWS = 24;
const MOST_BINS = 80;
const SHARE_SHOWN = 0.995;

interface Row {
  label: string;
  totals: Lengths;
}

export function lengthsChart(results: readonly BatchResult[]): Chart {
  return lengthsFigure(
    byGame(results).map((batches) => {
      const { title, labelOf } = labelsFor(batches);
      return lengthsPanel(
        title,
        batches.map((result) => ({ label: labelOf(result), totals: result.totals })),
      );
    }),
  );
}

export function lengthsFigure(panels: Panel[]): Chart {
  return drawFigure("lengths.svg", {
    title: "Game lengths",
    notes: [
      `How many turns the games took. Each row has its own height; up to ${Math.round(1000 * (1 - SHARE_SHOWN)) / 10}% of its games run off the right.`,
    ],
    panels,
  });
}

export function lengthsPanel(title: string, rows: readonly Row[], rowHeight = 26): Panel {
  const { shown, cut } = firstOf(rows, MOST_ROWS);
  const longest = Math.max(...shown.map(({ totals }) => turnsWithin(totals, SHARE_SHOWN)));
  const binWidth = Math.ceil((longest + 1) / MOST_BINS);
  const binCount = Math.ceil((longest + 1) / binWidth);
  const bins = shown.flatMap(({ totals }, row) => {
    const games = new Array<number>(binCount).fill(0);
    for (const [turns, count] of totals.lengths) {
      const bin = Math.floor(turns / binWidth);
      if (bin < binCount) games[bin] = (games[bin] ?? 0) + count;
    }
    const tallest = Math.max(...games);
    // A step needs a point at its far end too.
    return [...games, 0].map((count, bin) => ({ row, from: bin * binWidth - 0.5, share: count / tallest }));
  });
  const means = shown.map(({ totals }, row) => ({ row, text: `mean ${meanTurnsOf(totals).toFixed(1)}` }));
  const { frame, scale } = labelledRows(
    shown.map(({ label }) => label),
    rowHeight,
  );
  return {
    title: title + cut,
    plot: {
      ...frame,
      marginRight: 90,
      x: {
        label: "turns",
        labelArrow: "none",
        labelAnchor: "center",
        tickFormat: "d",
        ticks: Math.min(10, longest + 1),
      },
      y: { domain: [0, 1], axis: null },
      fy: { ...scale, padding: 0.15 },
      marks: [
        Plot.areaY(bins, {
          x: "from",
          y: "share",
          fy: "row",
          curve: "step-after",
          fill: COLOURS[0],
          fillOpacity: 0.75,
        }),
        Plot.ruleY([0], { stroke: "#d0d7de" }),
        Plot.text(means, { fy: "row", text: "text", frameAnchor: "right", textAnchor: "start", dx: 12 }),
      ],
    },
  };
}
