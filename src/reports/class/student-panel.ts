import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { ClassSubmission } from "../../classroom/class-results.js";
import { outPaths } from "../../classroom/run/out-folder.js";
import { decodeText } from "../../files/text.js";
import { isSourceName } from "../../submission/file-kinds.js";
import { html, type Markup } from "./markup.js";
import { verdicts } from "./verdicts.js";

const MAX_SOURCE_BYTES = 100 * 1024;

/** A template, which the browser does not lay out until the student is opened. */
export function studentPanel(submission: ClassSubmission, out: string): Markup {
  const { id, name, slug, team, folder, submittedAt, problem } = submission;
  const facts = [
    id,
    submittedAt && `handed in ${submittedAt.replace("T", " ").slice(0, 16)}`,
    team && `team of ${team.join(", ")}`,
    folder && `files in submissions/${folder}`,
  ];
  return html`<template id="student-${slug}"><h1>${name}</h1>
<p class="quiet">${facts.filter(Boolean).join(" · ")} · <a href="feedback/${encodeURIComponent(slug)}.html">the student's page</a></p>
${problem !== undefined && html`<p class="notice">Not graded: ${problem}</p>`}
${verdicts(submission, "To see this game again, run this where you ran the grading:")}
${sources(submission, out)}</template>
`;
}

/** Opens a student's panel, at `check` if one is given. */
export function studentButton({ slug, name }: ClassSubmission, check?: string): Markup {
  return html`<button class="student" data-student="${slug}"${check !== undefined && html` data-check="${check}"`}>${name}</button>`;
}

function sources({ folder = "", files = [] }: ClassSubmission, out: string): Markup | false {
  let room = MAX_SOURCE_BYTES;
  const listings = files.filter(isSourceName).flatMap((name) => {
    const file = path.join(outPaths(out).submissions, folder, name);
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined || size > room) return [];
    room -= size;
    const lines = decodeText(readFileSync(file)).trimEnd().split("\n");
    const numbered = lines.map((line, at) => `${String(at + 1).padStart(4)}    ${line}`).join("\n");
    return { name, markup: html`<details open><summary>${name}</summary><pre>${numbered}</pre></details>` };
  });
  const others = files.filter((file) => !listings.some(({ name }) => name === file));
  const shown = others.slice(0, 20).join(", ") + (others.length > 20 ? ` and ${others.length - 20} more` : "");
  return (
    files.length > 0 &&
    html`<h2>Source</h2>${listings.map(({ markup }) => markup)}${others.length > 0 && html`<p class="quiet">Not shown: ${shown}</p>`}`
  );
}
