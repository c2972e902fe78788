import * as Plot from "@observablehq/plot";
import type { BatchResult } from "../../../simulation/results.js";
import { byGame, labelsFor } from "../wording.js";
import { type Chart, COLOURS, drawFigure, firstOf, labelledRows, type Panel } from "./figure.js";

const MOST_ROWS = 24;
const MOST_BINS = 80;
const SHARE_SHOWN = 0.995;

export function lengthsChart(results: readonly BatchResult[]): Chart {
  return drawFigure("lengths.svg", {
    title: "Game lengths",
    notes: [
      `How many turns the games took. Each row has its own height; up to ${Math.round(1000 * (1 - SHARE_SHOWN)) / 10}% of its games run off the right.`,
    ],
    panels: byGame(results).map(panelOf),
  });
}

function panelOf(results: readonly BatchResult[]): Panel {
  const { title, labelOf } = labelsFor(results);
  const { shown, cut } = firstOf(results, MOST_ROWS);
  const longest = Math.max(...shown.map(longestShown));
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
  const means = shown.map(({ meanTurns }, row) => ({ row, text: `mean ${meanTurns.toFixed(1)}` }));
  const { frame, scale } = labelledRows(shown.map(labelOf), 26);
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

function longestShown({ totals }: BatchResult): number {
  let seen = 0;
  for (const [turns, count] of [...totals.lengths].sort(([a], [b]) => a - b)) {
    seen += count;
    if (seen >= SHARE_SHOWN * totals.games) return turns;
  }
  return 0;
}
