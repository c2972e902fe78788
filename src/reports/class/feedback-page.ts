import path from "node:path";
import type { ClassResults, ClassSubmission } from "../../classroom/class-results.js";
import { retargetReplays } from "../../classroom/run/replay-commands.js";
import { packageNameOf } from "../../files/package-name.js";
import { html } from "./markup.js";
import { page } from "./page.js";
import { FEEDBACK_STYLE } from "./styles.js";
import { verdicts } from "./verdicts.js";

/** What one student is sent. It holds nothing of another student's, and no path of the instructor's machine. */
export function feedbackPage(
  { game, title }: Pick<ClassResults, "game" | "title">,
  submission: ClassSubmission,
): string {
  const { name, files = [] } = submission;
  let beside = "";
  const checks = retargetReplays(submission.checks, ".", (assignment) => {
    // An assignment file is of no use without its solution, which students do not have.
    const bare = game === "solution" ? packageNameOf(assignment) : path.basename(assignment);
    if (/[./]/.test(assignment)) beside = `, with the course's ${bare} in it`;
    return bare;
  });
  const body = html`<main>
<h1>${name}</h1>
<p class="quiet">${title}</p>
${verdicts({ ...submission, checks }, `To see this game again, run this in your program's folder${beside}:`)}
${files.length > 0 && html`<details><summary>Files received</summary><ul>${files.map((file) => html`<li>${file}</li>`)}</ul></details>`}
</main>`;
  return page(`${title}: ${name}`, FEEDBACK_STYLE, body);
}
