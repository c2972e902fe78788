import { existsSync } from "node:fs";
import { saveFile } from "../files/atomic.js";
import { csvText } from "../files/csv.js";
import { cellAt, findColumn, type Row } from "../files/table.js";
import type { ClassSubmission } from "./class-results.js";
import { readOverridesTable } from "./overrides.js";
import { openQuestions } from "./settle.js";
import { studentFinder } from "./students.js";

const HEADINGS = ["student", "name", "check", "points", "reason", "question"];

/**
 * Brings the overrides file up to date with a blank row for each open review. A row in which a person has typed
 * anything is kept, and the file is not touched at all unless a blank row must come or go.
 */
export function saveOpenReviews(file: string, submissions: readonly ClassSubmission[]): void {
  const open = submissions.flatMap((submission) => {
    const speaksForTeam = (submission.team?.[0] ?? submission.id) === submission.id || submission.problem !== undefined;
    return speaksForTeam ? openQuestions(submission).map((question) => ({ ...question, submission })) : [];
  });
  if (!existsSync(file)) saveFile(file, csvText([HEADINGS], { bom: true }));
  const { table, columns } = readOverridesTable(file);
  const [name, question] = [findColumn(table, "name"), findColumn(table, "question")];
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
    const values = [review.submission.id, review.check, review.submission.name, review.question];
    return table.headings.map((_, column) => values[ours.indexOf(column)] ?? "");
  });
  const rows = [...table.titles, table.headings, ...kept.map(({ cells }) => cells), ...added];
  saveFile(file, csvText(rows, { bom: true, delimiter: table.delimiter, numbersAsText: true }));
}
