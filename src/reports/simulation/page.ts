import { escapeHtml } from "../html.js";
import type { Chart } from "./charts/figure.js";
import type { Table } from "./tables.js";
import type { RateTable } from "./text.js";

const STYLE = `
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 900px; margin: 2rem auto; padding: 0 1rem }
a { color: #0b5cad }
figure { margin: 2.5rem 0 }
figure, .wide { overflow-x: auto }
figure > svg { display: block; width: 100%; min-width: 640px; height: auto }
figcaption { text-align: right; font-size: 13px }
table { border-collapse: collapse; width: 100%; font-size: 13px; font-variant-numeric: tabular-nums }
th, td { padding: 2px 8px; text-align: left; border-bottom: 1px solid #e3e6ea }
td.number { white-space: nowrap }
.number { text-align: right }
`;

/** What a simulation's page shows and links to. */
export interface Contents {
  heading: string;
  /** Plain text, which says what was played. */
  introduction: string;
  charts: readonly Chart[];
  tables: readonly Table[];
  numbers: readonly RateTable[];
}

/** One page that needs no network and no script. */
export function simulationPage({ heading, introduction, charts, tables, numbers }: Contents): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>playgrade simulation</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${escapeHtml(heading)}</h1>
<p>${escapeHtml(introduction)} The <a href="#numbers">numbers</a> follow the charts.</p>
<ul>
${tables.map(({ file, about }) => `<li>${link(file)}: ${escapeHtml(about)}</li>`).join("\n")}
</ul>
${charts.map(({ file, svg }) => `<figure>\n${svg}<figcaption>${link(file)}</figcaption>\n</figure>`).join("\n")}
<h2 id="numbers">Numbers</h2>
${numbers.map(tableHtml).join("\n")}
</body>
</html>
`;
}

function link(file: string): string {
  return `<a href="${escapeHtml(encodeURIComponent(file))}">${escapeHtml(file)}</a>`;
}

function tableHtml({ title, rows, firstNumber }: RateTable): string {
  const lines = rows.map((row, place) => {
    const tag = place === 0 ? "th" : "td";
    const cells = row.map(
      (cell, column) => `<${tag}${column < firstNumber ? "" : ' class="number"'}>${escapeHtml(cell)}</${tag}>`,
    );
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<h3>${escapeHtml(title)}</h3>\n<div class="wide"><table>\n${lines.join("\n")}\n</table></div>`;
}
