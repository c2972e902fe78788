import { escapeHtml } from "../html.js";
import type { Chart } from "./charts/figure.js";
import type { SimulationReport, Table } from "./tables.js";
import { type RateTable, rateTables } from "./text.js";
import { count } from "./wording.js";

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

/** One page that needs no network and no script. */
export function simulationPage(
  { seed, results }: SimulationReport,
  charts: readonly Chart[],
  tables: readonly Table[],
): string {
  const games = results.reduce((sum, { totals }) => sum + totals.games, 0);
  const batches = results.length === 1 ? "one batch" : `${count(results.length)} batches`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>playgrade simulation</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Simulation</h1>
<p>${count(games)} ${games === 1 ? "game" : "games"} in ${batches}, with seed ${seed}. Every batch faces the same dice.
Exact odds are worked out from the rules, with no sampling. The <a href="#numbers">numbers</a> follow the charts.</p>
<ul>
${tables.map(({ file, about }) => `<li>${link(file)}: ${escapeHtml(about)}</li>`).join("\n")}
</ul>
${charts.map(({ file, svg }) => `<figure>\n${svg}<figcaption>${link(file)}</figcaption>\n</figure>`).join("\n")}
<h2 id="numbers">Numbers</h2>
${rateTables(results).map(tableHtml).join("\n")}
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
