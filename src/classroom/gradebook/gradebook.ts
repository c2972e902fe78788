import { InputError } from "../../engine/errors.js";
import { cellAt, missingColumn, type Row } from "../../files/table.js";
import { roundPoints } from "../../grading/results.js";
import { type ClassResults, fullPoints } from "../class-results.js";
import type { Lms } from "../downloads/lms.js";
import { readRoster } from "../people/roster.js";
import { label } from "../people/students.js";
import type { ExportSummary } from "./export-summary.js";
import { gradeIn, whyKept } from "./grade-cells.js";
import { chooseColumn, FORMATS } from "./gradebook-formats.js";
import { importText } from "./import-file.js";
import { placeResults } from "./place-results.js";

export interface ExportRequest {
  to: Lms;
  gradebook: string;
  column?: string | undefined;
  points?: number | undefined;
}

export interface FilledGradebook {
  /** The file to import. */
  text: string;
  summary: ExportSummary;
}

/**
 * The instructor's own gradebook with one column filled. A cell changes only when we know whose work it is. Nothing is
 * written here, so that the summary can be shown first.
 */
export async function fillGradebook(results: ClassResults, request: ExportRequest): Promise<FilledGradebook> {
  if (results.shard !== undefined)
    throw new InputError('These results are one shard. Join the shards with "playgrade merge" first.');
  const roster = await readRoster(request.gradebook);
  const { table } = roster;
  if (!FORMATS[request.to].fits(roster)) throw missingColumn(table, FORMATS[request.to].needs);
  const { column, points: stated } = chooseColumn(request.to, table, request.column, results.title);
  const points = request.points ?? stated ?? fullPoints(results.rubric);
  const { placements, unplaced } = placeResults(results, roster);
  const heading = table.headings[column] ?? "";
  const summary: ExportSummary = { heading, points, filled: 0, same: 0, changed: [], lowered: [], left: [], unplaced };
  const handedIn = placements.flatMap(({ row, result }) => (result?.hash === undefined ? [] : row));
  const keeps = whyKept(request.to, table, column, handedIn);
  const grades = new Map<Row, number>();
  for (const { row, id, name, result, doubt } of placements) {
    const holds = cellAt(row, column);
    const from = gradeIn(holds, points);
    const to = result && roundPoints((result.score * points) / (result.maxScore || 1));
    const reason = keeps(row, result?.status === "missing" && from !== to) ?? doubt;
    if (reason !== undefined || to === undefined) {
      const kept = /^-?$/.test(holds) ? "" : ` The cell keeps its ${holds}.`;
      summary.left.push({ id, name, holds, message: `${label({ id, name })} ${reason}${kept}` });
    } else if (from === to) summary.same++;
    else {
      grades.set(row, to);
      if (from === undefined) summary.filled++;
      else summary.changed.push({ id, name, from, to });
    }
  }
  summary.lowered = summary.changed.filter(({ from, to }) => to < from);
  return { text: importText(request.to, roster, column, grades), summary };
}
