import { structuredPatch } from "diff";
import type { ClassSubmission } from "../../classroom/class-results.js";
import { handedInSources } from "../../classroom/handed-in-sources.js";
import { InputError } from "../../engine/errors.js";
import type { SourceFile } from "../../submission/list-files.js";

const MAX_CHANGED_LINES = 2000;

/** Those of `edited` that differ from the student's own, and the difference as the student is shown it. */
export function mendOf(submission: ClassSubmission, edited: readonly SourceFile[], out: string) {
  const files: SourceFile[] = [];
  const diff: string[] = [];
  const originals = handedInSources(submission, out);
  const stray = edited.find(({ path }) => !originals.some((original) => original.path === path));
  if (stray !== undefined) throw new InputError(`The student handed in no source file ${stray.path.slice(0, 200)}.`);
  for (const { path, text: was } of originals) {
    const text = edited.find((file) => file.path === path)?.text ?? was;
    if (text === was) continue;
    const patch = structuredPatch(path, path, was, text, "", "", { context: 2, maxEditLength: MAX_CHANGED_LINES });
    if (patch === undefined) throw new InputError(`A mend can change at most ${MAX_CHANGED_LINES} lines of a file.`);
    files.push({ path, text });
    for (const { oldStart, lines } of patch.hunks) {
      diff.push(`@ ${path}, from line ${oldStart}`, ...lines.filter((line) => !line.startsWith("\\")));
    }
  }
  if (files.length === 0) throw new InputError("Nothing has been changed yet. Edit the source first.");
  return { files, diff };
}
