import type { Evidence } from "../../grading/results.js";
import { type Excerpt, SIDES } from "../evidence-text.js";
import { html, type Markup } from "./markup.js";

/** A game with its fault marked, and the solution's side of it where there is one. */
export function evidenceBlock(evidence: Evidence): Markup {
  const { expected } = evidence;
  if (expected === undefined) return html`<pre>${rows(evidence)}</pre>`;
  return html`<div class="sides">${side(SIDES.own, evidence)}${side(SIDES.expected, expected)}</div>`;
}

/** Four cells of a grid's column, so that the marked lines stay level however the lines above them wrap. */
function side(heading: string, excerpt: Excerpt): Markup {
  const all = rows(excerpt);
  const { marked } = excerpt;
  const parts = [all.slice(0, marked), all.slice(marked, marked + 1), all.slice(marked + 1)];
  return html`<h4>${heading}</h4>${parts.map((part) => html`<pre>${part}</pre>`)}`;
}

function rows({ lines, marked }: Excerpt): Markup[] {
  return lines.map((line, at) => (at === marked ? html`<mark>&gt; ${line}</mark>\n` : html`  ${line}\n`));
}
