import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom/worker";
import { printable } from "../../../files/printable.js";
import { escapeHtml } from "../../html.js";

export interface Chart {
  file: string;
  svg: string;
}

export interface Panel {
  title: string;
  plot: Plot.PlotOptions & { height: number };
}

export interface Figure {
  title: string;
  /** Lines that say how to read it. */
  notes: string[];
  panels: Panel[];
  columns?: number;
  /** Names in the order of `COLOURS`. */
  legend?: string[];
}

// Okabe and Ito's palette, which stays distinct with colour blindness, and two more.
export const COLOURS = [
  "#0072b2",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#d55e00",
  "#56b4e9",
  "#000000",
  "#8c6d31",
  "#7f7f7f",
] as const;
export const PALE = "#b9d7ec";
export const RATE_AXIS = { domain: [0, 1], tickFormat: (rate: number) => `${Math.round(100 * rate)}%`, label: null };

const WIDTH = 880;
const MARGIN = 12;
const LETTER_WIDTH = 6.8;
const LONGEST_LABEL = 48;
const { document } = parseHTML("<html></html>");

/** Panels in a grid under one title, as an SVG file that stands alone. */
export function drawFigure(file: string, { title, notes, panels, columns = 1, legend = [] }: Figure): Chart {
  const parts = [text(title, MARGIN, 26, 'font-size="19" font-weight="600"')];
  parts.push(...notes.map((note, line) => text(note, MARGIN, 47 + 17 * line, 'font-size="13" fill="#57606a"')));
  let top = 42 + 17 * notes.length;
  let left = MARGIN;
  legend.forEach((name, place) => {
    const width = 30 + LETTER_WIDTH * name.length;
    if (place === 0 || left + width > WIDTH) [left, top] = [MARGIN, top + 18];
    parts.push(`<circle cx="${left + 5}" cy="${top - 9}" r="5" fill="${COLOURS[place % COLOURS.length]}"/>`);
    parts.push(text(name, left + 14, top - 5));
    left += Math.round(width);
  });
  const width = Math.floor((WIDTH - 2 * MARGIN) / columns);
  const titleLines = Math.max(...panels.map((panel) => panel.title.split("\n").length));
  for (let first = 0; first < panels.length; first += columns) {
    const row = panels.slice(first, first + columns);
    row.forEach((panel, column) => {
      const x = MARGIN + column * width;
      const look = `font-size="${columns > 2 ? 12 : 14}" font-weight="600"`;
      parts.push(...panel.title.split("\n").map((line, place) => text(line, x, top + 18 + 15 * place, look)));
      parts.push(
        `<g transform="translate(${x},${top + 8 + 15 * titleLines})">${plotted({ ...panel.plot, width })}</g>`,
      );
    });
    top += 12 + 15 * titleLines + Math.max(...row.map(({ plot }) => plot.height));
  }
  const size = `width="${WIDTH}" height="${top + MARGIN}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${top + MARGIN}" role="img" font-family="system-ui, sans-serif" font-size="12" color="#1f2328" fill="#1f2328">
<title>${escapeHtml(title)}</title>
<rect ${size} fill="#fff"/>
${parts.join("\n")}
</svg>
`;
  return { file, svg };
}

/** A band scale with a row for each label, and the margin that the labels need. Marks give a row by its number. */
export function labelledRows(labels: readonly string[]): { scale: Plot.ScaleOptions; marginLeft: number } {
  const shown = labels
    .map(printable)
    .map((label) => (label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label));
  return {
    scale: {
      type: "band",
      domain: [...shown.keys()],
      tickFormat: (row: number) => shown[row],
      tickSize: 0,
      label: null,
    },
    marginLeft: Math.max(180, Math.round(16 + LETTER_WIDTH * Math.max(...shown.map(({ length }) => length)))),
  };
}

/** The first `most` of `items`, and words for a title that say when there were more. */
export function firstOf<Item>(items: readonly Item[], most: number): { shown: Item[]; cut: string } {
  const cut = items.length > most ? ` (the first ${most} of ${items.length}; the tables have them all)` : "";
  return { shown: items.slice(0, most), cut };
}

function text(words: string, x: number, y: number, look = ""): string {
  return `<text x="${x}" y="${y}"${look && ` ${look}`}>${escapeHtml(words)}</text>`;
}

function plotted(options: Plot.PlotOptions): string {
  const svg = Plot.plot({ ...options, document });
  svg.querySelector("style")?.remove();
  svg.setAttribute("font-size", "12");
  svg.setAttribute("overflow", "visible");
  // A hundredth of a pixel is enough, and keeps the file the same on every machine.
  const trim = (attribute: string): string =>
    attribute.replace(/-?\d+\.\d{3,}(?:e-\d+)?/g, (long) => String(Number(Number(long).toFixed(2))));
  return String(svg.outerHTML).replace(/ (?:d|transform|c?[xy][12]?|width|height)="[^"<>]*"/g, trim);
}
