import * as Plot from "@observablehq/plot";
import { printable } from "../../../files/printable.js";
import type { BatchResult } from "../../../simulation/results.js";
import { groupBy } from "../../../statistics/tally.js";
import { byGame, lineUpWords, settingWords } from "../wording.js";
import { type Chart, COLOURS, drawFigure, firstOf, type Panel, RATE_AXIS } from "./figure.js";

const MOST_PANELS = 24;

/** A chart for each setting that takes several values among a game's batches. */
export function sweepCharts(results: readonly BatchResult[]): Chart[] {
  return byGame(results).flatMap((batches) =>
    [...new Set(batches.flatMap(({ settings }) => Object.keys(settings)))].flatMap((name) => {
      const having = batches.filter(({ settings }) => Object.hasOwn(settings, name));
      return new Set(having.map(({ settings }) => settings[name])).size > 1 ? [sweepChart(name, having)] : [];
    }),
  );
}

/** A curve is a strategy, or a seat in a game that has seats. Whatever else differs gets a panel. */
function sweepChart(name: string, results: readonly BatchResult[]): Chart {
  const { game, seats } = results[0] as BatchResult;
  const titleOf = (result: BatchResult): string =>
    [lineUpWords(result), seats.length > 0 ? result.strategy : "", ...settingWords(result, name)]
      .filter(Boolean)
      .join(", ");
  const { shown, cut } = firstOf([...groupBy(results, titleOf).values()], MOST_PANELS);
  const legend = [...new Set(shown.flat().flatMap((result) => result.rates.map((_, seat) => curveOf(result, seat))))];
  const values = [...new Set(results.map((result) => valueIn(result, name)))];
  const columns = shown.length > 9 ? 4 : shown.length > 4 ? 3 : Math.min(2, shown.length);
  return drawFigure(`sweep-${`${game.name}-${name}`.replace(/[^\w-]/g, "_")}.svg`, {
    title: `${game.title}: win rate by ${name}${cut}`,
    notes: ["Each point has its 95% interval as an upright line, which is often smaller than the point."],
    legend,
    columns,
    panels: shown.map((group) => ({
      title: titleOf(group[0]),
      plot: curves(group, { name, values, legend, columns }),
    })),
  });
}

function curveOf({ strategy, seats }: BatchResult, seat: number): string {
  return seats.length > 0 ? `seat ${seat + 1}` : strategy;
}

function valueIn({ settings }: BatchResult, name: string): number | string {
  const value = settings[name];
  return typeof value === "number" ? value : printable(String(value));
}

/** What the panels of one chart share. */
interface Layout {
  name: string;
  values: (number | string)[];
  legend: string[];
  columns: number;
}

function curves(results: readonly BatchResult[], { name, values, legend, columns }: Layout): Panel["plot"] {
  const numbers = values.filter((value) => typeof value === "number");
  const numeric = numbers.length === values.length;
  const points = results.flatMap((result) =>
    result.rates.map((rate, seat) => ({
      ...rate,
      value: valueIn(result, name),
      curve: legend.indexOf(curveOf(result, seat)),
    })),
  );
  const mostTicks = Math.floor(16 / columns);
  const place = { x: "value", y: "rate" };
  return {
    height: columns === 1 ? 320 : Math.max(160, Math.round(480 / columns)),
    marginTop: 12,
    marginBottom: 38,
    marginLeft: 44,
    x: {
      ...(numeric
        ? {
            domain: [Math.min(...numbers), Math.max(...numbers)],
            inset: 8,
            ticks: values.length <= mostTicks ? values : mostTicks,
            tickFormat: String,
          }
        : { type: "point", domain: values, padding: 0.4 }),
      label: printable(name),
      labelAnchor: "center",
      labelArrow: "none",
    },
    y: { ...RATE_AXIS, grid: true, ticks: columns > 2 ? 2 : 5 },
    color: { type: "categorical", domain: [...legend.keys()], range: COLOURS },
    marks: [
      Plot.line(points, { ...place, stroke: "curve", ...(numeric ? { sort: "value" } : { strokeDasharray: "3,3" }) }),
      Plot.ruleX(points, { x: "value", y1: "low", y2: "high", stroke: "curve" }),
      // Earlier curves get larger points, so that curves that coincide all show.
      Plot.dot(points, {
        ...place,
        fill: "curve",
        r: ({ curve }) => dotSize(curve, legend.length, values.length * columns),
      }),
    ],
    r: { type: "identity" },
  };
}

function dotSize(curve: number, curveCount: number, crowding: number): number {
  return crowding > 60 ? 1.5 : 2.5 + Math.min(0.8, 4 / curveCount) * (curveCount - 1 - curve);
}
