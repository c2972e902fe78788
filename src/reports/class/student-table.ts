import type { ClassResults, ClassSubmission } from "../../classroom/class-results.js";
import type { CheckResult } from "../../grading/results.js";
import { html, type Markup } from "./markup.js";
import { studentButton } from "./student-panel.js";
import { SYMBOLS } from "./verdicts.js";

export function studentTable({ submissions, rubric }: ClassResults): Markup {
  const key = Object.entries(SYMBOLS).map(([status, symbol]) => `${symbol} ${status}`);
  const row = (submission: ClassSubmission): Markup =>
    html`<tr><th scope="row">${studentButton(submission)}</th>${[
      html`<td>${submission.id}</td><td>${submission.status}${submission.late !== undefined && ", late"}</td>`,
      scoreCell(submission),
      rubric.map((line) => checkCell(submission.checks.find(({ id }) => id === line.id))),
    ]}</tr>\n`;
  return html`<section id="students"><h2>Students</h2>
<label>Find <input id="find" type="search" placeholder="name, id or status"></label> <output id="shown"></output>
<span class="quiet">${key.join(" · ")} · * set by an instructor. A failed check keeps its points if another fault caused it.</span>
<div class="scroll"><table${isCrowded({ submissions, rubric }) && html` class="crowded"`}>
<thead><tr>${[
    ["Name", "ID", "Status", "Score"].map((heading) => html`<th scope="col"><button>${heading}</button></th>`),
    rubric.map(
      ({ id, title, points }) => html`<th scope="col"><button title="${title} (${points})">${id}</button></th>`,
    ),
  ]}</tr></thead>
<tbody>${submissions.map(row)}</tbody>
</table></div></section>`;
}

/** About what fits across a laptop's screen, beside the status and the score. */
const MOST_LETTERS = 130;
const CELL_LETTERS = 7;

/** True where the checks' headings must stand on end to fit. A heading can wrap at its hyphens. */
function isCrowded({ submissions, rubric }: Pick<ClassResults, "submissions" | "rubric">): boolean {
  const widths = rubric.map(({ id }) => Math.max(CELL_LETTERS, ...id.split("-").map(({ length }) => length + 1)));
  const who = submissions.reduce((most, { name, id }) => Math.max(most, name.length + id.length), 0);
  return widths.reduce((sum, width) => sum + width, who) > MOST_LETTERS;
}

const EMPTY_CELL = html`<td data-value="-1"></td>`;

function scoreCell({ score, maxScore, problem, override, adjustments }: ClassSubmission): Markup {
  if (problem !== undefined && override === undefined) return EMPTY_CELL;
  const mark = (override ?? adjustments) !== undefined && "*";
  return html`<td data-value="${(score / (maxScore || 1)).toFixed(5)}"><b>${score}</b>${mark} / ${maxScore}</td>`;
}

function checkCell(check: CheckResult | undefined): Markup {
  if (check === undefined) return EMPTY_CELL;
  const { status, score, override } = check;
  // Among equal points, a pass sorts last.
  const value = status === "pass" ? score + 0.001 : score;
  return html`<td class="${status}" data-value="${value}">${SYMBOLS[status]} ${score}${override !== undefined && "*"}</td>`;
}
