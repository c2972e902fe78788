import type { ExportSummary } from "../classroom/gradebook/export-summary.js";
import { label } from "../classroom/people/students.js";
import { counted } from "../engine/words.js";

/** What `export` is about to do. */
export function exportPlanText({ filled, same, changed, lowered, left }: ExportSummary): string {
  const right = same === 0 ? "" : ` ${counted(same, "grade")} ${same === 1 ? "is" : "are"} already right.`;
  return [
    `This fills ${counted(filled, "empty cell")}, changes ${counted(changed.length, "grade")}, and skips ${counted(left.length, "student")}.${right}`,
    ...section(
      "Grades that go down:",
      lowered.map((change) => `${label(change)}: ${change.from} → ${change.to}`),
    ),
    "",
  ].join("\n");
}

/** What it wrote, and what still needs a person. */
export function exportOutcomeText(summary: ExportSummary, file: string): string {
  const { heading, points, filled, same, changed, left, unplaced } = summary;
  const replaced = `Importing it will replace ${counted(changed.length, "different grade")} in that column.`;
  return [
    `Wrote ${file} for you to import into your LMS.`,
    `Its column "${heading}" is out of ${points} points, and has ${counted(filled + same + changed.length, "grade")} from playgrade.`,
    ...(changed.length > 0 ? [replaced] : []),
    ...section(
      "Not filled in:",
      [...unplaced, ...left].map(({ message }) => message),
    ),
  ].join("\n");
}

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line.replaceAll("\n", " ")}`)];
}
