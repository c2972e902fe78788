import { InputError } from "../../engine/errors.js";
import { unknownName } from "../../engine/names.js";
import {
  cellAt,
  columnsLike,
  findColumn,
  headingKey,
  missingColumn,
  readNumber,
  type Table,
} from "../../files/table.js";
import type { Roster } from "../people/roster.js";

export type GradebookKind = "d2l" | "canvas" | "moodle";

/** A column that can take grades. */
interface GradeColumn {
  column: number;
  /** The heading without what the LMS adds to it. */
  title: string;
  /** What the gradebook says that it is out of. */
  points: number | undefined;
}

interface Format {
  /** What an export must have, for the message when it has not. */
  needs: string;
  fits(roster: Roster): boolean;
  gradeColumns(table: Table): GradeColumn[];
  /** Columns that the LMS exports but does not import. */
  leftOut(table: Table): number[];
}

const D2L_SUFFIX = / Points Grade(?: <.*>)?$/i;
const CANVAS_OWN =
  /^(?:student|id|sisuserid|sisloginid|integrationid|rootaccount|section|submissionid)$|(?:current|final)(?:score|points|grade)$/;

export const FORMATS: Record<GradebookKind, Format> = {
  d2l: {
    needs: 'the column "OrgDefinedId" or "Username" of a D2L grade export',
    fits: ({ table }) => findColumn(table, "orgdefinedid", "username") >= 0,
    gradeColumns: (table) =>
      table.headings.flatMap((heading, column) => {
        if (!D2L_SUFFIX.test(heading)) return [];
        const points = /MaxPoints: ?([\d.,]+)/i.exec(heading)?.[1];
        return { column, title: heading.replace(D2L_SUFFIX, ""), points: pointsOf(points, table) };
      }),
    leftOut: (table) => columnsLike(table, /^(?:lastname|firstname|email)$/),
  },
  canvas: {
    needs: 'the columns "Student", "ID" and "Section" of a Canvas gradebook export',
    fits: ({ people }) => people[0]?.own?.lms === "canvas",
    gradeColumns(table) {
      const possible = table.rows.find((row) => headingKey(cellAt(row, 0)) === "pointspossible");
      return table.headings.flatMap((heading, column) => {
        if (CANVAS_OWN.test(headingKey(heading))) return [];
        return { column, title: heading.replace(/ \(\d+\)$/, ""), points: pointsOf(possible?.cells[column], table) };
      });
    },
    leftOut: () => [],
  },
  moodle: {
    needs: 'the column "Identifier" of the assignment\'s grading worksheet',
    fits: ({ people }) => people[0]?.own?.lms === "moodle",
    gradeColumns(table) {
      const grade = findColumn(table, "grade");
      // Whatever the language, the maximum follows the grade.
      const most = (column: number) =>
        pointsOf(table.rows[0]?.cells[grade < 0 ? column + 1 : findColumn(table, "maximumgrade")], table);
      const columns = table.headings.map((title, column) => ({ column, title })).slice(1);
      return columns
        .filter(({ column }) => grade < 0 || column === grade)
        .map((found) => ({ ...found, points: most(found.column) }));
    },
    leftOut: () => [],
  },
};

/** The column that `wanted` names; or else the only one, or the one called like the assignment. */
export function chooseColumn(
  kind: GradebookKind,
  table: Table,
  wanted: string | undefined,
  title: string,
): GradeColumn {
  const columns = FORMATS[kind].gradeColumns(table);
  const [only, second] = columns;
  if (only === undefined)
    throw missingColumn(table, "a column for the grade. Make the grade item in the LMS, and export again");
  // A worksheet is for one assignment, so its name adds nothing.
  const isSettled = wanted === undefined || kind === "moodle";
  if (isSettled && second === undefined) return only;
  const key = headingKey(wanted ?? title);
  const byHeading = columns.filter(
    ({ column }) =>
      headingKey(table.headings[column] ?? "").replace(/numericmaxpoints.*/, "") === key ||
      table.headings[column] === wanted,
  );
  const [found, twin] = byHeading.length > 0 ? byHeading : columns.filter((column) => headingKey(column.title) === key);
  if (found !== undefined && twin === undefined) return found;
  const titles = columns.map((column) => column.title);
  if (twin !== undefined) {
    throw new InputError(
      `${table.file} has two columns called "${twin.title}". Give --column a whole heading, such as "${table.headings[twin.column]}".`,
    );
  }
  if (wanted !== undefined) throw new InputError(`${table.file}: ${unknownName("grade column", wanted, titles)}`);
  throw new InputError(
    `${table.file} has several columns that could take the grade. Name one with --column: ${titles.join(", ")}.`,
  );
}

function pointsOf(text: string | undefined, table: Table): number | undefined {
  return text !== undefined && /^\d+(?:[.,]\d+)?$/.test(text) ? readNumber(text, table.file) || undefined : undefined;
}
