import { cellAt, columnsLike, halfWidth, type Row, type Table } from "../../files/table.js";
import { roundPoints } from "../../grading/results.js";
import type { Lms } from "../downloads/lms.js";

/** Blackboard's words for work that has been handed in or begun. An earlier attempt's grade may follow. */
const AWAITING = /^(?:needs (?:grading|marking)|in progress)\b/i;

/** The grade that a cell holds, in points, if it holds one. */
export function gradeIn(cell: string, points: number): number | undefined {
  const bare = AWAITING.test(cell) ? (/\(([^()]*)\)$/.exec(cell)?.[1] ?? "") : cell;
  const [, digits, percent] = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)) ?(%)?$/.exec(halfWidth(bare)) ?? [];
  if (digits === undefined) return undefined;
  const number = Number(digits.replace(",", "."));
  return percent === undefined ? number : roundPoints((number * points) / 100);
}

/**
 * What the gradebook itself says against changing a row's cell. `handedIn` are the rows whose work was graded, and
 * `forNothing` is whether the new grade is only the mark for handing in nothing.
 */
export function whyKept(lms: Lms, table: Table, column: number, handedIn: Row[]) {
  const own = (key: RegExp): number => (lms === "moodle" ? (columnsLike(table, key)[0] ?? -1) : -1);
  const changeable = own(/^gradecanbechanged$/);
  const status = own(/^(?:statu[st]|estado|stato|stav|tila|статус|ステータス|状态)$/);
  const statusOf = (row: Row): string => cellAt(row, status).split(" - ", 1)[0] ?? "";
  // In another language, Moodle's words for "Submitted" are those of the students whose work we have.
  const submitted = new Set(handedIn.map(statusOf).filter((words) => !/^(?:|no submission|draft.*)$/i.test(words)));
  return (row: Row, forNothing: boolean): string | undefined => {
    const cell = cellAt(row, column);
    const hasGrade = gradeIn(cell, 1) !== undefined;
    if (!hasGrade && !/^-?$/.test(cell) && !AWAITING.test(cell)) {
      return "has a mark that is not a number, as an excused student has. To give a grade, empty the cell.";
    }
    if (/^no$/i.test(cellAt(row, changeable))) return "has a grade that Moodle has locked. Unlock it there first.";
    if (!forNothing) return undefined;
    if (hasGrade) {
      return 'has a grade already, but no work in these results. Grade their work too, or set their score with a "total" row in overrides.csv.';
    }
    if (AWAITING.test(cell) || /^submitted/i.test(statusOf(row)) || submitted.has(statusOf(row))) {
      return 'has work in the LMS that is not in these results. Download and grade it, or set their score with a "total" row in overrides.csv.';
    }
    return undefined;
  };
}
