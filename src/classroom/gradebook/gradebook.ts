import { InputError } from "../../engine/errors.js";
import { csvText } from "../../files/csv.js";
import { cellAt, columnsLike, findColumn, missingColumn, type Row, type Table } from "../../files/table.js";
import { roundPoints } from "../../grading/results.js";
import { isWorkName } from "../../submission/file-kinds.js";
import { type ClassResults, type ClassSubmission, fullPoints } from "../class-results.js";
import { matchPeople } from "../people/matching.js";
import { LINK_KEY, type Person, readRoster } from "../people/roster.js";
import { label, whyUnmatched } from "../people/students.js";
import type { ExportReport } from "./export-report.js";
import { chooseColumn, FORMATS, type GradebookKind } from "./gradebook-formats.js";

interface ExportRequest {
  to: GradebookKind;
  gradebook: string;
  column?: string | undefined;
  points?: number | undefined;
}

interface FilledGradebook extends ExportReport {
  text: string;
}

/** The instructor's own gradebook with one column filled. A cell that is in any doubt is left as it was. */
export async function fillGradebook(results: ClassResults, request: ExportRequest): Promise<FilledGradebook> {
  if (results.shard !== undefined)
    throw new InputError('These results are one shard. Join the shards with "playgrade merge" first.');
  const roster = await readRoster(request.gradebook);
  const { table } = roster;
  if (!FORMATS[request.to].fits(roster)) throw missingColumn(table, FORMATS[request.to].needs);
  const target = chooseColumn(request.to, table, request.column, results.title);
  const points = request.points ?? target.points ?? fullPoints(results.rubric);
  const { settled, unsettled } = assignRows(results, roster.people, target.column);
  const rows = table.rows.map((row) => {
    const submission = settled.get(row);
    if (submission === undefined) return row.cells;
    return row.cells.with(target.column, String(roundPoints((submission.score * points) / (submission.maxScore || 1))));
  });
  const replaced = table.rows.filter((row, at) => {
    const [was, now] = [cellAt(row, target.column), rows[at]?.[target.column]];
    return settled.has(row) && !/^-?$/.test(was) && Number(was.replace(",", ".")) !== Number(now);
  }).length;
  const heading = table.headings[target.column] ?? "";
  return { text: importText(request.to, table, rows), heading, points, filled: settled.size, replaced, unsettled };
}

function assignRows({ submissions, unassigned }: ClassResults, people: Person[], column: number) {
  const { matched, contested } = matchPeople(submissions, people);
  // Work that fits no student or no row may be that of a student who seems to have handed in nothing.
  const hasOrphan =
    unassigned.some(isWorkName) ||
    submissions.some((submission) => submission.status !== "missing" && !matched.has(submission));
  const settled = new Map<Row, ClassSubmission>();
  const unsettled: string[] = [];
  const kept = ({ row }: Person): string =>
    cellAt(row, column) === "" ? "" : ` The cell keeps its ${cellAt(row, column)}.`;
  for (const submission of submissions) {
    const person = matched.get(submission);
    const who = label(submission);
    if (person === undefined)
      unsettled.push(`${who} ${whyUnmatched(submission, contested.has(submission), "the gradebook")}`);
    else if (submission.status === "needs-review") {
      unsettled.push(
        `${who} is still under review. Fill in overrides.csv, and run "playgrade grade" again.${kept(person)}`,
      );
    } else if (submission.status === "missing" && hasOrphan) {
      unsettled.push(
        `${who} seems to have handed in nothing, but unmatched work may be theirs. Match or remove that work, or give them a "total" override.${kept(person)}`,
      );
    } else settled.set(person.row, submission);
  }
  const found = new Set(matched.values());
  for (const person of people.filter((person) => !found.has(person) && !contested.has(person))) {
    const who = label({ id: person.ids[0] ?? person.name, name: person.name || (person.ids[0] ?? "") });
    unsettled.push(
      `${who} has no result. If they handed in nothing, grade with --roster to give them 0.${kept(person)}`,
    );
  }
  return { settled, unsettled };
}

function importText(kind: GradebookKind, table: Table, rows: string[][]): string {
  const leftOut = [
    ...FORMATS[kind].leftOut(table),
    findColumn(table, LINK_KEY),
    ...columnsLike(table, /^endoflineindicator$/),
  ];
  const shape = (cells: string[], end: string): string[] => [
    ...cells.filter((_, column) => !leftOut.includes(column)),
    ...(kind === "d2l" ? [end] : []),
  ];
  // Canvas reads a file with semicolons as having decimal commas. The others are given commas and points.
  const continental = kind === "canvas" && table.delimiter === ";";
  const decimal = (cell: string): string =>
    /^-?\d+[.,]\d\d?$/.test(cell) && table.delimiter !== "," ? cell.replace(/[.,]/, continental ? "," : ".") : cell;
  const lines = [
    shape(table.headings, "End-of-Line Indicator"),
    ...rows.map((cells) => shape(cells.map(decimal), "#")),
  ];
  return csvText(lines, { delimiter: continental ? ";" : ",", numbersAsText: true });
}
