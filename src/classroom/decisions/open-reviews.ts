import { existsSync } from "node:fs";
import { saveFile } from "../../files/atomic.js";
import { csvText } from "../../files/csv.js";
import { cellAt, findColumn, type Row } from "../../files/table.js";
import { groupBy } from "../../statistics/tally.js";
import type { ClassSubmission } from "../class-results.js";
import { studentFinder } from "../people/students.js";
import { readOverridesTable, TOTAL } from "./overrides.js";
import { openQuestions } from "./questions.js";

const HEADINGS = ["student", "name", "check", "points", "reason", "question"];

/**
 * Brings the overrides file up to date with a blank row for each open review. A row in which a person has typed
 * anything is kept, and the file is not touched at all unless a blank row must come or go.
 */
export async function saveOpenReviews(file: string, submissions: readonly ClassSubmission[]): Promise<void> {
  const all = submissions.flatMap((submission) =>
    openQuestions(submission).map((question) => ({ ...question, submission })),
  );
  // One row settles a check for a whole team.
  const open = [
    ...groupBy(
      all,
      ({ submission: { id, team }, check }) => `${check === TOTAL ? id : (team?.[0] ?? id)}/${check}`,
    ).values(),
  ].flatMap((partners) => partners.slice(0, 1));
  if (!existsSync(file)) saveFile(file, csvText([HEADINGS], { bom: true }));
  const { table, columns } = await readOverridesTable(file);
  const name = findColumn(table, "name");
  const question = findColumn(table, "question");
  const find = studentFinder(submissions);
  const keyOf = (row: Row): string =>
    `${find(cellAt(row, columns.student), row.place)?.id}/${cellAt(row, columns.check).toLowerCase()}`;
  const ours = [columns.student, columns.check, name, question];
  const isUntouched = (row: Row): boolean =>
    cellAt(row, question) !== "" && row.cells.every((cell, column) => cell === "" || ours.includes(column));

  const wanted = new Map(open.map((review) => [`${review.submission.id}/${review.check.toLowerCase()}`, review]));
  const kept = table.rows.filter((row) => !isUntouched(row) || wanted.has(keyOf(row)));
  for (const row of kept) wanted.delete(keyOf(row));
  if (wanted.size === 0 && kept.length === table.rows.length) return;
  const added = [...wanted.values()].map((review) => {
    const values = [review.submission.id, review.check, review.submission.name, `${review.doubt} ${review.hint}`];
    return table.headings.map((_, column) => values[ours.indexOf(column)] ?? "");
  });
  const rows = [...table.titles, table.headings, ...kept.map(({ cells }) => cells), ...added];
  saveFile(file, csvText(rows, { bom: true, delimiter: table.delimiter, numbersAsText: true }));
}
