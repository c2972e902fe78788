import type { ClassSubmission } from "../../classroom/class-results.js";
import { describeLateness } from "../../classroom/people/lateness.js";
import { counted } from "../../engine/words.js";
import type { CheckResult, CheckStatus } from "../../grading/results.js";
import { evidenceBlock } from "./evidence.js";
import { html, type Markup } from "./markup.js";
import { sourceRemarks } from "./source-remarks.js";

/** A shape for each status, so that none rests on colour. */
export const SYMBOLS: Record<CheckStatus, string> = { pass: "✓", fail: "✗", review: "?", skipped: "–" };

/** One student's score and the reasons for it. `replayHint` stands before each replay command. */
export function verdicts(submission: ClassSubmission, replayHint: string): Markup {
  const { status, score, maxScore, checks, notes = [], gamesPlayed } = submission;
  const open = status === "needs-review";
  const ungraded = open && submission.problem !== undefined;
  const troubled = checks.filter((check) => check.status !== "pass" || check.override !== undefined);
  const passed = checks.filter((check) => !troubled.includes(check));
  const remarks = [...scoreRemarks(submission), ...notes];
  return html`<p class="score">${ungraded ? "No score yet" : `${score} / ${maxScore}${open ? " (provisional)" : ""}`}</p>
${open && html`<p class="notice">An instructor has still to decide ${ungraded ? "this score" : "part of this score"}.</p>`}
${status === "missing" && html`<p class="notice">Nothing was handed in.</p>`}
${remarks.length > 0 && html`<ul>${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>`}
${sourceRemarks(submission)}
${troubled.length > 0 && html`<h2>To look at</h2>${troubled.map((check) => checkSection(check, replayHint))}`}
${passed.length > 0 && html`<h2>Passed</h2>${passed.map((check) => checkSection(check, replayHint))}`}
${gamesPlayed > 0 && html`<p class="quiet">Judged on ${counted(gamesPlayed, "game")}.</p>`}`;
}

function scoreRemarks({ override, late, adjustments = [], team }: ClassSubmission): string[] {
  const because = (reason?: string): string => (reason ? `: ${reason}` : ".");
  const remarks = team === undefined ? [] : ["This is a team's grade."];
  if (override !== undefined)
    remarks.push(`An instructor set the score to ${override.points}${because(override.reason)}`);
  else if (late !== undefined) {
    const cost = late.penalty === null ? "" : `, for which ${counted(late.penalty, "point")} came off`;
    remarks.push(`Handed in ${describeLateness(late)}${cost}${because(late.reason)}`);
  }
  for (const { points, reason } of adjustments) {
    remarks.push(
      `An instructor ${points < 0 ? "took off" : "added"} ${counted(Math.abs(points), "point")}${because(reason)}`,
    );
  }
  return remarks;
}

function checkSection(check: CheckResult, replayHint: string): Markup {
  const { id, title, status, score, maxScore, message, override, causedBy, details = [], evidence, replay } = check;
  // A mark below full points is no failure.
  const isMarked = check.manual && override !== undefined;
  return html`<section class="check" data-check="${id}">
<h3><span class="${isMarked ? "quiet" : status}">${isMarked ? "marked" : `${SYMBOLS[status]} ${status}`}</span> <span>${title} <span class="quiet">(${id})</span></span> <span>${score} / ${maxScore}</span></h3>
${[
  override !== undefined &&
    html`<p class="notice">An instructor gave ${counted(override.points, "point")}${override.reason ? `: ${override.reason}` : "."}</p>`,
  message !== "" && !isMarked && html`<p>${override !== undefined && "The grader had said: "}${message}</p>`,
  causedBy !== undefined &&
    override === undefined &&
    html`<p class="quiet">This follows from “${causedBy}”, and costs nothing more.</p>`,
  details.length > 0 && html`<pre>${details.join("\n")}</pre>`,
  evidence !== undefined && evidenceBlock(evidence),
  replay !== undefined && html`<p class="quiet">${replayHint}</p><pre class="command">${replay}</pre>`,
]}</section>`;
}
