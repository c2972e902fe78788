import type { ClassResults, ClassSubmission } from "../../classroom/class-results.js";
import { reviewQueue } from "../../classroom/decisions/questions.js";
import { compareText } from "../../classroom/order.js";
import { counted } from "../../engine/words.js";
import { groupBy } from "../../statistics/tally.js";
import { headcount, medianPercent, percents } from "./class-figures.js";
import { html, type Markup } from "./markup.js";
import { page } from "./page.js";
import { classPairings } from "./pairings.js";
import { PAIRINGS_HEADING, pairingsSection } from "./pairings-section.js";
import { REPORT_SCRIPT } from "./report-script.js";
import { studentButton, studentPanel } from "./student-panel.js";
import { studentTable } from "./student-table.js";
import { REPORT_STYLE } from "./styles.js";

/** `index.html`. The students' sources are read from the results folder `out`. */
export function classReport(results: ClassResults, out: string): string {
  const { title, submissions, seed, sandboxed, versions, shard } = results;
  const run = [
    shard && `shard ${shard.index} of ${shard.count}`,
    `seed ${seed}`,
    `playgrade ${versions.playgrade}`,
    !sandboxed && "no sandbox",
  ];
  const meanings = classPairings(submissions);
  const body = html`<main>
<h1>${title}</h1>
<p>${headcount(submissions)}. <span class="quiet">${run.filter(Boolean).join(" · ")}</span></p>
<nav><a href="#reviews">To review</a> <a href="#scores">Scores</a> <a href="#faults">Common faults</a> <a href="#students">Students</a>${meanings.length > 0 && html` <a href="#pairings">${PAIRINGS_HEADING}</a>`}</nav>
${reviews(results)}
<div class="halves">${distribution(submissions)}${commonFaults(submissions)}</div>
${studentTable(results)}${meanings.length > 0 && pairingsSection(meanings)}
</main>
<dialog><form method="dialog"><button autofocus>Close</button></form><article></article></dialog>
${submissions.map((submission) => studentPanel(submission, out))}`;
  return page(title, REPORT_STYLE, body, REPORT_SCRIPT);
}

function reviews({ submissions, warnings, unassigned }: ClassResults): Markup {
  const rows = reviewQueue(submissions).map(
    ({ submission, checks, doubt }) =>
      html`<tr><th scope="row">${studentButton(submission, checks[0])}</th><td>${checks.join(", ")}</td><td>${doubt}</td></tr>`,
  );
  const queue = html`<p>Answer these in <code>playgrade review</code>. Or fill in the points and a reason in <code>overrides.csv</code>, and grade again.</p>
<div class="scroll"><table><thead><tr><th scope="col">Student</th><th scope="col">Check</th><th scope="col">Why</th></tr></thead><tbody>${rows}</tbody></table></div>`;
  return html`<section id="reviews"><h2>To review (${rows.length})</h2>
${rows.length === 0 ? html`<p>No score waits for a decision.</p>` : queue}
${folded("Warnings", warnings)}${folded("Files that belong to no student", unassigned)}</section>`;
}

function folded(heading: string, items: string[]): Markup | false {
  const list = items.map((item) => html`<li>${item}</li>`);
  return (
    items.length > 0 &&
    html`<details class="notice"><summary>${heading} (${items.length})</summary><ul>${list}</ul></details>`
  );
}

function distribution(submissions: ClassSubmission[]): Markup {
  const scores = percents(submissions);
  const bands = groupBy(scores, (percent) => Math.min(10, Math.floor(percent / 10)));
  const tallest = Math.max(1, ...[...bands.values()].map(({ length }) => length));
  const rows = Array.from({ length: 11 }, (_, at) => {
    const band = 10 - at;
    const count = bands.get(band)?.length ?? 0;
    const width = ((80 * count) / tallest).toFixed(1);
    return html`<tr><th scope="row">${band === 10 ? 100 : `${band * 10}–${band * 10 + 9}`}%</th><td><span class="bar" style="width:${width}%"></span> ${count}</td></tr>`;
  });
  const median = scores.length > 0 && `Median ${medianPercent(submissions)}% of ${counted(scores.length, "score")}.`;
  return html`<section id="scores"><h2>Scores</h2><table>${rows}</table><p class="quiet">${median}</p></section>`;
}

function commonFaults(submissions: ClassSubmission[]): Markup {
  const failures = submissions.flatMap((submission) =>
    submission.checks
      .filter(({ status, causedBy }) => status === "fail" && causedBy === undefined)
      .map((check) => ({ submission, check })),
  );
  const groups = [
    ...groupBy(failures, ({ check }) => `${check.id}\n${check.fault ?? check.message.replace(/\d[\d.,]*/g, "#")}`),
  ]
    .sort(([a, first], [b, second]) => second.length - first.length || compareText(a, b))
    .map(([, group]) => {
      const { check } = group[0] as (typeof group)[number];
      const varies = group.some((other) => other.check.message !== check.message);
      return html`<details><summary><b>${counted(group.length, "student")} · ${check.id}</b> ${varies && "For example: "}${firstSentenceOf(check.message)}</summary>
<p>${group.map(({ submission }) => html`${studentButton(submission, check.id)} `)}</p></details>`;
    });
  return html`<section id="faults"><h2>Common faults</h2><div class="scroll">${groups.length > 0 ? groups : "No check failed."}</div></section>`;
}

// The rest is advice to the student, and may point to lines that are not shown here.
function firstSentenceOf(message: string): string {
  return message.split(/(?<=\.) (?=[A-Z])/, 1)[0] ?? message;
}
