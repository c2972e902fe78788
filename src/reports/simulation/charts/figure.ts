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
export const LONGEST_LABEL = 48;
const { document } = parseHTML("<html></html>");

/** Panels in a grid under one title, as an SVG file that stands alone. */
export function drawFigure(file: string, { title, notes, panels, columns = 1, legend = [] }: Figure): Chart {
  const parts = [text(title, MARGIN, 26, 'font-size="19" font-weight="600"')];
  parts.push(...notes.map((note, line) => text(note, MARGIN, 47 + 17 * line, 'font-size="13" fill="#57606a"')));
  let top = drawLegend(parts, legend, 42 + 17 * notes.length);
  for (let first = 0; first < panels.length; first += columns) {
    top = drawRow(parts, panels.slice(first, first + columns), columns, top);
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

/** The height, margins and band scale of a panel with a row for each label. Marks give a row by its number. */
export function labelledRows(labels: readonly string[], rowHeight: number) {
  const shown = labels
    .map(printable)
    .map((label) => (label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label));
  const marginLeft = Math.max(180, Math.round(16 + LETTER_WIDTH * Math.max(...shown.map(({ length }) => length))));
  const tickFormat = (row: number): string | undefined => shown[row];
  const scale: Plot.ScaleOptions = { type: "band", domain: [...shown.keys()], tickFormat, tickSize: 0, label: null };
  return { frame: { height: 38 + rowHeight * shown.length, marginTop: 4, marginBottom: 34, marginLeft }, scale };
}

/** The first `most` of `items`, and words for a title that say when there were more. */
export function firstOf<Item>(items: readonly Item[], most: number): { shown: Item[]; cut: string } {
  const cut = items.length > most ? ` (the first ${most} of ${items.length}; the tables have them all)` : "";
  return { shown: items.slice(0, most), cut };
}

/** Adds to `parts`, and returns where the next thing can start. So does `drawRow`. */
function drawLegend(parts: string[], names: readonly string[], start: number): number {
  let top = start;
  let left = WIDTH;
  names.forEach((name, place) => {
    const width = Math.round(36 + LETTER_WIDTH * name.length);
    if (left + width > WIDTH) [left, top] = [MARGIN, top + 18];
    parts.push(`<circle cx="${left + 5}" cy="${top - 9}" r="5" fill="${COLOURS[place % COLOURS.length]}"/>`);
    parts.push(text(name, left + 14, top - 5));
    left += width;
  });
  return top;
}

function drawRow(parts: string[], row: readonly Panel[], columns: number, top: number): number {
  const width = Math.floor((WIDTH - 2 * MARGIN) / columns);
  const fontSize = columns > 2 ? 12 : 14;
  const titles = row.map(({ title }) => wrapped(title, Math.floor(width / (0.66 * fontSize))));
  const plotTop = top + 8 + 15 * Math.max(...titles.map(({ length }) => length));
  row.forEach(({ plot }, column) => {
    const x = MARGIN + column * width;
    const look = `font-size="${fontSize}" font-weight="600"`;
    parts.push(...(titles[column] ?? []).map((line, place) => text(line, x, top + 18 + 15 * place, look)));
    parts.push(`<g transform="translate(${x},${plotTop})">${plotted({ ...plot, width })}</g>`);
  });
  return plotTop + 6 + Math.max(...row.map(({ plot }) => plot.height));
}

function wrapped(words: string, letters: number): string[] {
  return (words.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S+`, "g")) ?? []).map((line) => line.trim());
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
