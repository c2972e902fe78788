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
import type { Lms } from "../downloads/lms.js";
import { BLACKBOARD_ITEM } from "../people/lms-tables.js";
import type { Roster } from "../people/roster.js";

/** A column that can take grades. */
interface GradeColumn {
  column: number;
  /** The heading without what the LMS adds to it. */
  title: string;
  /** What the gradebook says that it is out of. */
  points: number | undefined;
  /** It may hold notes, so it is filled only when it is named. */
  isDoubtful?: boolean;
}

interface Format {
  /** What an export must have, for the message when it has not. */
  needs: string;
  fits(roster: Roster): boolean;
  gradeColumns(table: Table): GradeColumn[];
  /** Columns in which a comma between digits is a decimal mark. */
  numberColumns(table: Table): number[];
  /** Columns that the LMS exports but does not import. */
  leftOut(table: Table): number[];
}

const D2L_SUFFIX = / Points Grade(?: <.*>)?$/i;
const CANVAS_OWN =
  /^(?:student|lastname|firstname|notes|id|sisuserid|sisloginid|integrationid|rootaccount|section|submissionid)$|(?:current|final)(?:score|points|grade)$/;

export const FORMATS: Record<Lms, Format> = {
  d2l: {
    needs: 'the column "OrgDefinedId" or "Username" of a D2L grade export',
    fits: ({ table }) => findColumn(table, "orgdefinedid", "username") >= 0,
    gradeColumns: (table) =>
      table.headings.flatMap((heading, column) => {
        if (!D2L_SUFFIX.test(heading)) return [];
        const points = /Max ?Points: ?([\d.,]+)/i.exec(heading)?.[1];
        return { column, title: heading.replace(D2L_SUFFIX, ""), points: pointsOf(points, table) };
      }),
    numberColumns: (table) => columnsLike(table, /pointsgrade|numerator$|denominator$/),
    leftOut: (table) => columnsLike(table, /^(?:lastname|firstname|email)$/),
  },
  canvas: {
    needs: 'the columns "Student", "ID" and "Section" of a Canvas gradebook export',
    fits: isFrom("canvas"),
    gradeColumns: canvasColumns,
    numberColumns: (table) => canvasColumns(table).flatMap(({ column, isDoubtful }) => (isDoubtful ? [] : column)),
    leftOut: () => [],
  },
  blackboard: {
    needs: 'the column "Username" and a grade item, as Blackboard\'s Grade Center downloads them',
    fits: isFrom("blackboard"),
    gradeColumns: blackboardColumns,
    numberColumns: (table) => blackboardColumns(table).map(({ column }) => column),
    leftOut: () => [],
  },
  moodle: {
    needs: 'the column "Identifier" of the assignment\'s grading worksheet',
    fits: isFrom("moodle"),
    gradeColumns(table) {
      const grade = findColumn(table, "grade");
      // Whatever the language, the maximum follows the grade.
      const most = (column: number) => {
        const maximum = grade < 0 ? column + 1 : findColumn(table, "maximumgrade");
        return table.rows.map((row) => pointsOf(cellAt(row, maximum), table)).find(Boolean);
      };
      const columns = table.headings.map((title, column) => ({ column, title })).slice(1);
      return columns
        .filter(({ column }) => grade < 0 || column === grade)
        .map((found) => ({ ...found, points: most(found.column) }));
    },
    numberColumns: (table) => columnsLike(table, /^maximumgrade$/),
    leftOut: () => [],
  },
};

/** The column that `wanted` names; or else the only one, or the one called like the assignment. */
export function chooseColumn(kind: Lms, table: Table, wanted: string | undefined, title: string): GradeColumn {
  const columns = FORMATS[kind].gradeColumns(table);
  const [only, second] = columns.filter(({ isDoubtful }) => !isDoubtful);
  if (columns.length === 0)
    throw missingColumn(table, "a column for the grade. Make the grade item in the LMS, and export again");
  // A worksheet is for one assignment, so its name adds nothing.
  const isSettled = wanted === undefined || kind === "moodle";
  if (isSettled && only !== undefined && second === undefined) return only;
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

function isFrom(lms: Lms): Format["fits"] {
  return ({ people, testAccounts }) => (people[0] ?? testAccounts[0])?.own?.lms === lms;
}

function canvasColumns(table: Table): GradeColumn[] {
  const possible = table.rows.find((row) => headingKey(cellAt(row, 0)) === "pointspossible");
  return table.headings.flatMap((heading, column) => {
    const stated = possible?.cells[column];
    if (CANVAS_OWN.test(headingKey(heading)) || /read only/i.test(stated ?? "")) return [];
    const title = heading.replace(/ ?[(（]\d+[)）]$/, "");
    const isDoubtful = title === heading && !stated && table.rows.some((row) => cellAt(row, column) !== "");
    return { column, title, points: pointsOf(stated, table), isDoubtful };
  });
}

/** Headed like "Lab 3 [Total Pts: 50 Score] |90417". One that Blackboard works out itself says "up to". */
function blackboardColumns(table: Table): GradeColumn[] {
  return table.headings.flatMap((heading, column) => {
    const item = heading.replace(BLACKBOARD_ITEM, "").trimEnd();
    const details = /\[([^[\]]*)\]$/.exec(item);
    if (item === heading || /\bup to\b/i.test(details?.[1] ?? "")) return [];
    const points = pointsOf(/\d[\d.,]*/.exec(details?.[1] ?? "")?.[0], table);
    return { column, title: item.slice(0, details?.index).trim(), points };
  });
}

function pointsOf(text: string | undefined, table: Table): number | undefined {
  return text !== undefined && /^\d+(?:[.,]\d+)?$/.test(text) ? readNumber(text, table.file) || undefined : undefined;
}
