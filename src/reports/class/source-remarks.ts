import type { ClassSubmission, LineComment, Mend } from "../../classroom/class-results.js";
import { counted } from "../../engine/words.js";
import { html, type Markup } from "./markup.js";

/** What an instructor changed in the student's source, and wrote on its lines. */
export function sourceRemarks({ mend, comments = [] }: ClassSubmission): Markup {
  const isRepeat = (comment: LineComment, at: number): boolean =>
    comments.slice(0, at).some(({ text, deduction }) => text === comment.text && deduction === comment.deduction);
  const sections = comments.map((comment, at) => commentSection(comment, isRepeat(comment, at)));
  return html`${mend && mendSection(mend)}${sections.length > 0 && html`<h2>Comments on your code</h2>${sections}`}`;
}

function mendSection({ reason, diff }: Mend): Markup {
  const rows = diff.map((line) => {
    if (line.startsWith("+")) return html`<ins>${line}</ins>\n`;
    return line.startsWith("-") ? html`<del>${line}</del>\n` : html`${line}\n`;
  });
  return html`<h2>A change to your program</h2>
<p>An instructor made this change, and the verdicts below are about the changed program. Lines with - were taken out, and lines with + put in.</p>
<p class="notice">${reason}</p><pre>${rows}</pre>`;
}

function commentSection({ file, line, code, text, deduction }: LineComment, isRepeat: boolean): Markup {
  const rows = code.map((source, at) => {
    const row = `${String(line - code.length + at + 1).padStart(4)}  ${source}`;
    return at === code.length - 1 ? html`<mark>${row}</mark>` : html`${row}\n`;
  });
  const cost = deduction > 0 && html` <b>(${isRepeat ? "counted above" : `${counted(deduction, "point")} off`})</b>`;
  return html`<section class="check"><h3>${file}, line ${line}</h3><pre>${rows}</pre><p class="notice">${text}${cost}</p></section>`;
}
